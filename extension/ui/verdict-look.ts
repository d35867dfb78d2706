import type { Verdict, VerdictKind } from '../../core/protocol/verdict.ts';
import { certaintyName } from '../../core/messages/verdict.ts';

/** The verdicts, and the one case that gets a look of its own. */
export type Look = VerdictKind | 'posing';

export function lookOf({ verdict, posing }: Pick<Verdict, 'verdict' | 'posing'>): Look {
  return posing ? 'posing' : verdict;
}

export interface Badge {
  text: string;
  colour: string;
}

/** The toolbar has one colour for both themes: each of these carries white text. */
const BADGES: Record<Look, Badge> = {
  official: { text: '✓', colour: '#1f7f4d' },
  'booking-engine': { text: '✓', colour: '#1f7f4d' },
  'third-party': { text: '↗', colour: '#a85a0b' },
  list: { text: '≡', colour: '#3468bd' },
  unsure: { text: '?', colour: '#6d648a' },
  posing: { text: '!', colour: '#c22f26' },
  other: { text: '', colour: '#5a6070' },
};

export function badgeOf(look: Look, confirmed: boolean): Badge {
  const badge = BADGES[look];
  return confirmed && badge.text === '✓' ? { text: '✓✓', colour: '#0f5c34' } : badge;
}

/** "Likely" or "Confirmed", for the looks to which either applies. */
export function certaintyOf(look: Look, confirmed: boolean): string | null {
  if (look === 'unsure' || look === 'other' || look === 'posing') return null;
  return certaintyName(confirmed ? 'confirmed' : 'likely');
}
