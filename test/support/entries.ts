import { NO_IDENTITY } from '../../core/identity/identity.ts';
import { keysOf } from '../../core/identity/keys.ts';
import { overlaps } from '../../core/lists.ts';
import type { Establishment } from '../../core/protocol/establishment.ts';
import type { LabelSummary } from '../../core/protocol/label.ts';
import type { VerdictStore } from '../../core/verdict/verdict-for.ts';

export function entryNamed(name: string, fields: Partial<Establishment> = {}): Establishment {
  const entry = {
    ...NO_IDENTITY,
    id: name,
    profile: 'lodging',
    name,
    officialUrl: null,
    confirmed: false,
    checkedAt: '2026-01-01T00:00:00.000Z',
    evidence: [],
    candidates: [],
    changes: [],
    ...fields,
  };
  return { ...entry, keys: keysOf(entry) };
}

export const storeOf = (entries: Establishment[], labels: LabelSummary[] = []): VerdictStore => ({
  establishments: (keys) => entries.filter((entry) => overlaps(entry.keys, keys)),
  labels: () => labels,
});
