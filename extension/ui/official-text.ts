import type { Verdict } from '../../core/protocol/verdict.ts';
import { formatPhone } from './format.ts';
import { officialText } from '../../core/messages/verdict.ts';

export function phoneWarning({ posing }: Verdict): string | null {
  if (!posing?.phoneDiffers) return null;
  if (!posing.officialPhone) return officialText('phoneDiffers');
  return officialText('phoneDiffersFrom', {
    phone: formatPhone(posing.officialPhone).replaceAll(' ', '\u00a0'),
  });
}
