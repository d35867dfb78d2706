import { compareAddresses } from '../../identity/address-likeness.ts';
import { compareNames, namesOf } from '../../identity/likeness.ts';
import { matcherOver } from '../../identity/matcher.ts';
import { groupBy, overlaps, present, ranked } from '../../lists.ts';
import { isPaperAnswer, type Correction, type Establishment } from '../../protocol/establishment.ts';
import type { Member, MemberField, Reconciled } from '../../protocol/routes/exports.ts';
import type { RecordRow } from '../../records/kinds/record-file.ts';
import { siteOf } from '../../sites/site.ts';
import { ownUrlsOf } from '../../verdict/own-sites.ts';
import { isKnownThirdParty } from '../choose/correction.ts';
import { givenPage } from '../choose/unread-sites.ts';
import { fixedLinesOf } from '../query/region.ts';

/** Parts several phones in one value. */
export const PHONE_SEPARATOR = ' / ';
/** A page that so many members give is their group's. Two rows are often one member, listed twice. */
const SHARED_BY = 3;

/** Says of each member whether the directory agrees with the list, disagrees with it, or lacks the member. */
export function reconcile(rows: RecordRow[], directory: Establishment[]): Reconciled[] {
  const entries = entriesOf(rows, directory);
  const bySite = groupBy(rows, ({ record: { website } }) => (website ? [givenPage(website)] : []));
  const byAddress = groupBy(rows, ({ record: { address } }) => present([address]));
  const isDoubted = (url: string, entry: Establishment): boolean =>
    isKnownThirdParty(url, entry) || (bySite.get(givenPage(url))?.length ?? 0) >= SHARED_BY;
  const isOnlyTown = (address: string): boolean =>
    !/\p{N}/u.test(address) && (byAddress.get(address)?.length ?? 0) > 1;
  return rows.map(({ line, sheet, record }, at) => {
    const { name, aliases, phones, address, position, website } = record;
    const member = { line, sheet, name, phones, address, position, website };
    const entry = entries[at];
    if (!entry) return { member, status: 'missing', establishment: null, differences: [], additions: [] };
    const unlike = unlikeFields(member, aliases, entry).filter(
      ({ field, listed }) => field !== 'address' || !isOnlyTown(listed),
    );
    const site = unlike.find(({ field }) => field === 'officialUrl')?.listed;
    const differences = unlike.filter(({ found }) => found !== null);
    return {
      member,
      status: differences.length > 0 ? 'differs' : 'found',
      establishment: entry,
      differences,
      additions: unlike.filter(({ found }) => found === null).map(({ field, listed }) => ({ field, listed })),
      ...(site && isDoubted(site, entry) && { doubtedSite: site }),
    };
  });
}

/** Another phone would part two records. In a member list it is more often what is out of date. */
function entriesOf(rows: RecordRow[], directory: Establishment[]): (Establishment | undefined)[] {
  const match = matcherOver(directory);
  const members = rows.map(({ record }) => ({ ...record, officialUrl: record.website }));
  const matched = members.map((member) => match(member)?.entry);
  const taken = new Set(matched);
  return members.map((member, at) => {
    if (matched[at] || member.phones.length === 0) return matched[at];
    const entry = match({ ...member, phones: [] })?.entry;
    return entry && !taken.has(entry) && mayBeNear(member.phones, entry.phones) ? entry : undefined;
  });
}

function mayBeNear(some: string[], others: string[]): boolean {
  const areasOf = (phones: string[]): string[] => fixedLinesOf(phones).map((phone) => phone.slice(0, -7));
  const [one, other] = [areasOf(some), areasOf(others)];
  return one.length === 0 || other.length === 0 || overlaps(one, other);
}

/** For a list that shows no country of its own. */
export const commonestCountry = (directory: Establishment[]): string | null =>
  ranked(present(directory.map(({ country }) => country)).map((country) => [country, 1]))[0]?.[0] ?? null;

/** The list's values that the entry lacks or contradicts. Another spelling or script is no contradiction. */
function unlikeFields(member: Member, aliases: string[], entry: Establishment): Reconciled['differences'] {
  const { name, phones, address, website } = member;
  const compared = (
    field: MemberField,
    listed: string | null,
    found: string | null,
    contradicts: (listed: string, found: string) => boolean,
  ): Reconciled['differences'] =>
    listed && (!found || contradicts(listed, found)) ? [{ field, listed, found: found || null }] : [];
  return [
    ...compared(
      'name',
      name,
      entry.name,
      () => compareNames(namesOf({ name, aliases }), namesOf(entry)) === 'different',
    ),
    ...compared(
      'phones',
      phones.join(PHONE_SEPARATOR),
      entry.phones.join(PHONE_SEPARATOR),
      () => !overlaps(phones, entry.phones),
    ),
    ...compared(
      'address',
      address,
      entry.address,
      (listed, found) => compareAddresses([listed], [found]) === 'different',
    ),
    ...compared('officialUrl', website, entry.officialUrl, (listed) => !holdsSite(entry, listed)),
  ];
}

export const holdsSite = (entry: Pick<Establishment, 'officialUrl' | 'otherUrls'>, url: string): boolean =>
  ownUrlsOf(entry).map(siteOf).includes(siteOf(url));

/** The correction that makes an entry agree with the list, and fills its blanks. Empty when there is nothing to do. */
export function correctionFrom({
  member,
  establishment,
  differences,
  additions = [],
}: Reconciled): Correction {
  if (establishment && isPaperAnswer(establishment.id)) return {};
  return Object.fromEntries(
    [...differences, ...additions].map(({ field, listed }) => [
      field,
      field === 'phones' ? member.phones : listed,
    ]),
  );
}
