import { describeReason } from '../../core/messages/describe-reason.ts';
import type { Establishment } from '../../core/protocol/establishment.ts';
import type { Verdict, VerdictKind } from '../../core/protocol/verdict.ts';
import { certaintyOf } from '../../core/verdict/own-sites.ts';

const headlines: Record<VerdictKind, string> = {
  official: 'official site',
  'booking-engine': "the official site's booking page",
  'third-party': 'third party',
  list: 'list',
  unsure: 'unsure',
  other: 'other',
};

/** What `check --json` prints. */
export function verdictAsJson(verdict: Verdict, url: string | null): object {
  const { confirmed, confidence, name, phones, officialUrl, address, rivals } = verdict;
  const reasons = verdict.reasons.map((reason) => describeReason(reason));
  return {
    url,
    verdict: verdict.verdict,
    confirmed,
    confidence,
    name,
    phones,
    officialUrl,
    reasons,
    address,
    rivals,
  };
}

/** Stands in for a line that could not be judged, with the same fields, so that output stays in step. */
export function problemAsJson(error: string, url: string | null): object {
  const unknown = { name: null, phones: [], officialUrl: null, reasons: [], address: null, rivals: [] };
  return { url, verdict: null, confirmed: false, confidence: 0, ...unknown, error };
}

export function headlineOf({ verdict, confirmed }: Verdict): string {
  const isHedged = !confirmed && verdict !== 'unsure' && verdict !== 'other';
  return headlines[verdict] + (confirmed ? ' (confirmed)' : isHedged ? ' (likely)' : '');
}

function certaintyOfSite({ officialUrl, officialConfirmed }: Verdict, entry: Establishment | null): string {
  if (officialConfirmed) return 'confirmed';
  return entry?.officialUrl === officialUrl && certaintyOf(entry) === 'listed'
    ? 'listed, not checked'
    : 'likely';
}

/** Label and value, for a table. `entry` is the directory's for the page, if it has one. */
export function verdictAsRows(verdict: Verdict, entry: Establishment | null): string[][] {
  const { officialUrl } = verdict;
  const fields: [string, (string | null)[]][] = [
    ['Verdict', [headlineOf(verdict)]],
    ['Name', [verdict.name]],
    ['Address', [verdict.address]],
    ['Phones', [verdict.phones.join(', ')]],
    ['Official site', [officialUrl && `${officialUrl} (${certaintyOfSite(verdict, entry)})`]],
    ['Rivals', verdict.rivals],
    ['Why', verdict.reasons.map((reason) => describeReason(reason))],
  ];
  return fields.flatMap(([label, values]) =>
    values.flatMap((value, at) => (value ? [[at === 0 ? label : '', value]] : [])),
  );
}
