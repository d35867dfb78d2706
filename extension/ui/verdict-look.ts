import type { Verdict, VerdictKind } from '../../core/protocol/verdict.ts';
import { translator } from './i18n.ts';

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

export const verdictName = translator({
  official: { en: 'Official site', ja: '公式サイト', tr: 'Resmî site' },
  'booking-engine': { en: 'Official booking page', ja: '公式の予約ページ', tr: 'Resmî rezervasyon sayfası' },
  'third-party': { en: 'Third-party page', ja: '第三者のページ', tr: 'Üçüncü taraf' },
  list: { en: 'List of lodgings', ja: '宿の一覧', tr: 'Tesis listesi' },
  unsure: { en: 'Not sure', ja: '判断できません', tr: 'Belirsiz' },
  posing: { en: 'Not the official site', ja: '公式サイトではありません', tr: 'Resmî site değil' },
  other: { en: 'Not about lodging', ja: '宿とは無関係', tr: 'Konaklama dışı' },
});

export const certaintyName = translator({
  likely: { en: 'Likely', ja: '推定', tr: 'Muhtemel' },
  confirmed: { en: 'Confirmed', ja: '確認済み', tr: 'Doğrulandı' },
});

/** "Likely" or "Confirmed", for the looks to which either applies. */
export function certaintyOf(look: Look, confirmed: boolean): string | null {
  if (look === 'unsure' || look === 'other' || look === 'posing') return null;
  return certaintyName(confirmed ? 'confirmed' : 'likely');
}
