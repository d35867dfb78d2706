import { groupBy } from '../../lists.ts';
import { longHash } from '../../records/kinds/record-file.ts';

/** A record that an earlier import left, and the series of files that it came from. */
export type Held = [id: string, series: string];

/**
 * An export is a bare list, so it cannot say which file it follows. It is taken for a new edition of the files that
 * it shares half of its records with, or half of theirs. `missing` is what they held and it does not.
 */
export function compareEditions(held: Held[], ids: string[]): { series: string; missing: string[] } {
  const present = new Set(ids);
  const missing = [...groupBy(held, ([, series]) => [series]).values()].flatMap((members) => {
    const lacked = members.map(([id]) => id).filter((id) => !present.has(id));
    const shared = members.length - lacked.length;
    return shared > 0 && shared * 2 >= Math.min(members.length, present.size) ? lacked : [];
  });
  return { series: longHash(ids.join()), missing };
}
