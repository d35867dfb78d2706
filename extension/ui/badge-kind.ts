import type { Verdict, VerdictKind } from '../../core/protocol/verdict.ts';
import { certaintyName } from '../../core/messages/verdict.ts';

/** The verdicts, and `posing`: a third party that passes for the official site. */
export type BadgeKind = VerdictKind | 'posing';

export function badgeKindOf({ verdict, posing }: Pick<Verdict, 'verdict' | 'posing'>): BadgeKind {
  return posing ? 'posing' : verdict;
}

export interface Badge {
  text: string;
  colour: string;
}

/** The toolbar has one colour for both themes: each of these carries white text. */
const BADGES: Record<BadgeKind, Badge> = {
  official: { text: '✓', colour: '#1f7f4d' },
  'booking-engine': { text: '✓', colour: '#1f7f4d' },
  'third-party': { text: '↗', colour: '#a85a0b' },
  list: { text: '≡', colour: '#3468bd' },
  unsure: { text: '?', colour: '#6d648a' },
  posing: { text: '!', colour: '#c22f26' },
  other: { text: '', colour: '#5a6070' },
};

export function badgeOf(kind: BadgeKind, confirmed: boolean): Badge {
  const badge = BADGES[kind];
  return confirmed && badge.text === '✓' ? { text: '✓✓', colour: '#0f5c34' } : badge;
}

/** "Likely" or "Confirmed", for the kinds to which either applies. */
export function certaintyOf(kind: BadgeKind, confirmed: boolean): string | null {
  if (kind === 'unsure' || kind === 'other' || kind === 'posing') return null;
  return certaintyName(confirmed ? 'confirmed' : 'likely');
}
