import type { Verdict } from '../../core/protocol/verdict.ts';
import { formatPhone } from './format.ts';
import { translator } from './i18n.ts';

/** What both the popup and the notice on a page say. */
export const officialText = translator({
  go: { en: 'Go to the official site', ja: '公式サイトへ', tr: 'Resmî siteye git' },
  phoneDiffers: {
    en: 'The phone number on this page is not the lodging’s.',
    ja: 'このページの電話番号は宿のものと異なります。',
    tr: 'Bu sayfadaki telefon numarası tesise ait değil.',
  },
  phoneDiffersFrom: {
    en: 'The phone number on this page differs from the lodging’s own, {phone}.',
    ja: 'このページの電話番号は、宿の番号（{phone}）と異なります。',
    tr: 'Bu sayfadaki telefon numarası tesisin kendi numarasından ({phone}) farklı.',
  },
});

export function phoneWarning({ posing }: Verdict): string | null {
  if (!posing?.phoneDiffers) return null;
  if (!posing.officialPhone) return officialText('phoneDiffers');
  return officialText('phoneDiffersFrom', {
    phone: formatPhone(posing.officialPhone).replaceAll(' ', '\u00a0'),
  });
}
