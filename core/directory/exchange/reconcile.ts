import { groupBy } from '../../lists.ts';
import { isPlaceless } from '../../page/phones/phones.ts';
import type { Correction, Establishment } from '../../protocol/establishment.ts';
import type { Member, Reconciled } from '../../protocol/routes/exports.ts';
import { addressKey } from '../../identity/addresses.ts';
import { nameKey, namesMatch, namesOverlap } from '../../identity/names.ts';
import { siteOf } from '../../sites/site.ts';

/** A phone or a site is enough to match on; so is a name, unless two entries fit it equally well. */
const WEIGHT = { phone: 4, site: 3, name: 3, address: 1 };
const LEAST_MATCH = 3;

const namesOf = ({ name, aliases }: Establishment): string[] => (name ? [name, ...aliases] : aliases);

function keysOf(phones: string[], names: string[], website: string | null): string[] {
  return [...phones, ...names.map(nameKey), website ? siteOf(website) : ''].filter(Boolean);
}

/** Says of each member whether the directory has it as listed, has it otherwise, or lacks it. */
export function reconcile(members: Member[], directory: Establishment[]): Reconciled[] {
  const index = groupBy(directory, (entry) => keysOf(entry.phones, namesOf(entry), entry.officialUrl));
  return members.map((member) => {
    const keys = keysOf(member.phones, member.name ? [member.name] : [], member.website);
    const entry = bestMatch(member, [...new Set(keys.flatMap((key) => index.get(key) ?? []))]);
    if (!entry) return { member, status: 'missing', establishment: null, differences: [] };
    const differences = differencesOf(member, entry);
    return {
      member,
      status: differences.length > 0 ? 'differs' : 'found',
      establishment: entry,
      differences,
    };
  });
}

const sameSite = (a: string | null, b: string | null): boolean => !!a && !!b && siteOf(a) === siteOf(b);

/** Lists often leave out the town or the province. */
function sameAddress(a: string, b: string): boolean {
  const [one, other] = [addressKey(a), addressKey(b)];
  return one.endsWith(other) || other.endsWith(one);
}

function bestMatch(
  { name, phones, address, website }: Member,
  entries: Establishment[],
): Establishment | null {
  const scoreOf = (entry: Establishment): number =>
    WEIGHT.phone * Number(phones.some((phone) => !isPlaceless(phone) && entry.phones.includes(phone))) +
    WEIGHT.site * Number(sameSite(website, entry.officialUrl)) +
    WEIGHT.name * Number(!!name && namesOf(entry).some((known) => namesMatch(known, name))) +
    WEIGHT.address * Number(!!address && !!entry.address && sameAddress(address, entry.address));
  const [best, second] = entries
    .map((entry) => ({ entry, score: scoreOf(entry) }))
    .sort((a, b) => b.score - a.score);
  return best && best.score >= LEAST_MATCH && best.score !== second?.score ? best.entry : null;
}

/** An empty cell in the list is no difference. */
function differencesOf(
  { name, phones, address, website }: Member,
  entry: Establishment,
): Reconciled['differences'] {
  const differences: Reconciled['differences'] = [];
  if (name && !namesOf(entry).some((known) => namesOverlap(known, name))) {
    differences.push({ field: 'name', listed: name, found: entry.name });
  }
  if (phones.length > 0 && !phones.some((phone) => entry.phones.includes(phone))) {
    differences.push({
      field: 'phones',
      listed: phones.join(' / '),
      found: entry.phones.join(' / ') || null,
    });
  }
  if (address && entry.address && !sameAddress(address, entry.address)) {
    differences.push({ field: 'address', listed: address, found: entry.address });
  }
  if (website && !sameSite(website, entry.officialUrl)) {
    differences.push({ field: 'officialUrl', listed: website, found: entry.officialUrl });
  }
  return differences;
}

/** The correction that makes an entry agree with the list. */
export function correctionFrom({ member, differences }: Reconciled): Correction {
  return Object.fromEntries(
    differences.map(({ field, listed }) => [field, field === 'phones' ? member.phones : listed]),
  );
}

/** The report as rows for a table or a CSV file, the header first. */
export function reportRows(results: Reconciled[]): (string | number)[][] {
  const rows = results.map(({ member, status, establishment, differences }) => [
    member.line,
    status,
    member.name ?? establishment?.name ?? member.phones[0] ?? '',
    establishment?.officialUrl ?? '',
    differences
      .map(({ field, listed, found }) => `${field}: listed ${listed}, found ${found ?? 'none'}`)
      .join(' | '),
  ]);
  return [['line', 'status', 'name', 'officialUrl', 'differences'], ...rows];
}
