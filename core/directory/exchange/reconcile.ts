import { compareAddresses } from '../../identity/address-likeness.ts';
import { compareNames, namesOf } from '../../identity/likeness.ts';
import { matcherOver } from '../../identity/matcher.ts';
import { overlaps } from '../../lists.ts';
import type { Correction, Establishment } from '../../protocol/establishment.ts';
import type { Member, MemberField, Reconciled } from '../../protocol/routes/exports.ts';
import type { RecordRow } from '../../records/kinds/record-file.ts';
import { siteOf } from '../../sites/site.ts';
import { ownUrlsOf } from '../../verdict/own-sites.ts';
import { isKnownThirdParty } from '../choose/correction.ts';

/** Parts several phones in one value. */
export const PHONE_SEPARATOR = ' / ';

/** Says of each member whether the directory agrees with the list, disagrees with it, or lacks the member. */
export function reconcile(rows: RecordRow[], directory: Establishment[]): Reconciled[] {
  const match = matcherOver(directory);
  return rows.map(({ line, sheet, record }) => {
    const { name, aliases, phones, address, position, website } = record;
    const member = { line, sheet, name, phones, address, position, website };
    const entry = match({ ...record, officialUrl: website })?.entry;
    if (!entry) return { member, status: 'missing', establishment: null, differences: [], additions: [] };
    const unlike = unlikeFields(member, aliases, entry);
    const differences = unlike.filter(({ found }) => found !== null);
    return {
      member,
      status: differences.length > 0 ? 'differs' : 'found',
      establishment: entry,
      differences,
      additions: unlike.filter(({ found }) => found === null).map(({ field, listed }) => ({ field, listed })),
    };
  });
}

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
    ...compared(
      'officialUrl',
      website,
      entry.officialUrl,
      (listed) => !ownUrlsOf(entry).map(siteOf).includes(siteOf(listed)),
    ),
  ];
}

/** The correction that makes an entry agree with the list, and fills its blanks. Empty when there is nothing to do. */
export function correctionFrom({ member, differences, additions = [] }: Reconciled): Correction {
  return Object.fromEntries(
    [...differences, ...additions].map(({ field, listed }) => [
      field,
      field === 'phones' ? member.phones : listed,
    ]),
  );
}

/** The list's site, when following the list would confirm a page that is known to be a third party's. */
export function doubtedSite(result: Reconciled): string | null {
  const { officialUrl } = correctionFrom(result);
  return officialUrl && result.establishment && isKnownThirdParty(officialUrl, result.establishment)
    ? officialUrl
    : null;
}
