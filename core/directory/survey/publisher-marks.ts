import { nameMatchesLabel } from '../../identity/names.ts';
import { areAlike, isLatin, keyOfName } from '../../identity/likeness.ts';
import { keyOfAddress } from '../../identity/address-likeness.ts';
import { distinct, groupBy, present, sum } from '../../lists.ts';
import type { PageSummary } from '../summarise/summarise-page.ts';

/** The pages of a domain that are about one business, or about none when `name` is null. */
export interface Speaker {
  name: string | null;
  pages: PageSummary[];
}

/** A number under this many names is the publisher's. Fewer may be one owner's several houses. */
const SURELY_SHARED = 5;

/** Numbers that a domain prints whoever the page is about: a call centre, a tourist board's footer. */
export function housePhones(speakers: Speaker[]): string[] {
  const named = speakers.filter(({ name }) => name !== null).length;
  const byPhone = groupBy(speakers, ({ pages }) => distinct(pages.flatMap((page) => page.phones)));
  const isHouse = (phone: string, holders: Speaker[]): boolean => {
    if (holders.length < 2) return false;
    const pages = holders.flatMap((holder) => holder.pages).filter((page) => page.phones.includes(phone));
    if (holders.length >= SURELY_SHARED || (holders.length >= 3 && holders.length >= named / 2)) return true;
    const isOnFront = holders.some(
      ({ name, pages }) =>
        name === null && pages.some((page) => page.kind === 'list' && page.footerPhones.includes(phone)),
    );
    const isOnAll = holders.length >= speakers.length;
    return (
      isOnFront ||
      (isOnAll &&
        pages.every(
          (page) => page.footerPhones.includes(phone) || page.phones.length > 1 || page.name === null,
        ))
    );
  };
  return [...byPhone].flatMap(([phone, holders]) => (isHouse(phone, holders) ? [phone] : [])).sort();
}

/** A tab's title, known by standing over different addresses, or the name that signs the pages about others. */
export function houseNames(speakers: Speaker[]): string[] {
  const isHouse = (pages: PageSummary[]): boolean =>
    pages.every(({ nameTrade }) => nameTrade < 1) &&
    distinct(present(pages.map(({ address }) => address && keyOfAddress(address)))).length >= 3;
  const signers = groupBy(speakers, ({ pages }) => distinct(present(pages.map(({ holder }) => holder))));
  const signsOthers = (name: string | null): boolean =>
    (signers.get(name ?? '')?.length ?? 0) >= SURELY_SHARED;
  return distinct(
    speakers
      .filter(({ name, pages }) => isHouse(pages) || signsOthers(name))
      .flatMap(({ pages }) => present(pages.map(({ name }) => name))),
  ).sort();
}

/** The speakers whose pages carry the name of a publisher that also appears on other speakers' pages. */
export function signedByPublisher(speakers: Speaker[], domain: string): Set<Speaker> {
  const label = domain.split('.')[0] ?? '';
  const signatures = ({ name, pages }: Speaker): string[] =>
    distinct(
      pages
        .flatMap(({ holder, titles }) => [
          ...present([holder]),
          ...titles.flatMap(([title]) => (nameMatchesLabel(title, label) >= 0.8 ? [title] : [])),
        ])
        .filter((signature) => !areAlike([signature], present([name])))
        .map(keyOfName),
    );
  return new Set([...groupBy(speakers, signatures).values()].filter((signed) => signed.length >= 2).flat());
}

/** Whether the businesses on a domain share a brand and speak for themselves, as a chain's hotels do. */
export function isChain(speakers: Speaker[], domain: string): boolean {
  const named = speakers.filter((speaker): speaker is Speaker & { name: string } => speaker.name !== null);
  const voices = named.map(({ pages }) => Math.max(...pages.map((page) => page.ownership)));
  if (named.length === 0 || sum(voices) / named.length < (named.length < 3 ? 0.6 : 0.3)) return false;
  const label = domain.split('.')[0] ?? '';
  const holders = present(speakers.flatMap(({ pages }) => pages.slice(0, 1).map((page) => page.holder)));
  const owners = distinct(holders).slice(0, 3);
  const branded = named.filter(
    ({ name }) =>
      nameMatchesLabel(name, label) >= 0.45 ||
      owners.some((owner) => areAlike([owner], [name]) && keyOfName(owner) !== keyOfName(name)),
  );
  const stems = groupBy(named, ({ name }) => [keyOfName(name).slice(0, isLatin(name) ? 5 : 2)]);
  const sharingStem = Math.max(...[...stems.values()].map((group) => group.length));
  return branded.length >= 0.6 * named.length || (sharingStem >= 3 && sharingStem >= 0.8 * named.length);
}
