import { foldWidth } from '../../core/page/fold.ts';
import type { Verdict } from '../../core/protocol/verdict.ts';

const JAPANESE_TOWN = /(?:\p{sc=Han}{2,3}?[都道府県])?(?:\p{sc=Han}{1,4}郡)?([^\s\d〒-]{1,7}?[市区町村])/u;

/** The lodging's name and town, as someone would type them into a search box. */
export function searchTextOf({ name, address }: Pick<Verdict, 'name' | 'address'>, title: string): string {
  const subject = name ?? title;
  const town = townOf(foldWidth(address ?? ''));
  return town && !subject.includes(town) ? `${subject} ${town}` : subject;
}

/** Outside Japan the street comes first, and the town is among what follows it. */
function townOf(address: string): string {
  const japanese = JAPANESE_TOWN.exec(address)?.[1];
  if (japanese) return japanese;
  const afterStreet = address.replace(/^[^,]*,|^.*\d\S*\s(?=\D+$)/, '');
  const words = afterStreet.split(/[\s,/]+/).filter((word) => word && !/\d/.test(word));
  return words.slice(-4).join(' ');
}
