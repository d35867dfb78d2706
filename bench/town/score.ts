import { has, toE164, type Business, type Town } from './truth.ts';

/** An entry of `noren directory --format json`. */
export interface Entry {
  name: string | null;
  phones: string[];
  officialUrl: string | null;
  confirmed: boolean;
}

export type Share = 'found' | 'right' | 'confirmed' | 'siteless' | 'otherLanguage';
export type Fault =
  'wrongConfirmed' | 'copyNamed' | 'copyOfficial' | 'twice' | 'otherBusiness' | 'otherTown' | 'notHome';

/** One thing that was checked. A fault is recorded only when it happens. */
export interface Finding {
  measure: Share | Fault;
  passed: boolean;
  detail: string;
}

const plainUrl = (url: string): string =>
  url
    .replace(/^https?:\/\/(www\.)?/, '')
    .replace(/[?#].*/, '')
    .replace(/%7e/i, '~')
    .replace(/index\.html$/, '')
    .replace(/\/?$/, '/');

const isUnder = (url: string | null, home: string | null): boolean =>
  !!url && !!home && plainUrl(url).startsWith(plainUrl(home));

const isOwnSite = (url: string | null, { home, formerHome, otherHome = home ?? '' }: Business): boolean =>
  home !== null && (isUnder(url, home) || isUnder(url, formerHome) || isUnder(url, otherHome));

const plainName = (name: string): string =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('ı', 'i')
    .replace(/[^\p{L}\p{N}]/gu, '');

/** The business that an entry stands for. Its phone and name together outweigh its site, which may be wrong. */
function businessOf(town: Town, entry: Entry): Business | undefined {
  const name = plainName(entry.name ?? '');
  const prints = (phones: (string | null)[]): boolean =>
    phones.some((phone) => phone && entry.phones.includes(toE164(phone, town.country)));
  const likeness = (business: Business): number => {
    const isNamed =
      [...business.names, business.latinName].some((form) => name.includes(plainName(form))) ||
      name === plainName(business.core);
    const isCopy = town.copies.some(
      ({ original, home, phones }) =>
        original === business && (isUnder(entry.officialUrl, home) || prints(phones)),
    );
    return (
      4 * +isOwnSite(entry.officialUrl, business) +
      3 * +prints([...business.phones, business.fax]) +
      2 * +isNamed +
      0.5 * +isCopy
    );
  };
  const [best] = town.businesses
    .map((business) => ({ business, score: likeness(business) }))
    .sort((a, b) => b.score - a.score);
  return best?.score ? best.business : undefined;
}

const describe = ({ names, cases, phones, home, linkedFrom }: Business): string =>
  `${names[0]} [${cases.join(', ') || 'plain'}] ${phones[0]} ${home ?? 'no site'} (links: ${linkedFrom.size})`;

function describeEntry(town: Town, { name, phones, officialUrl, confirmed }: Entry): string {
  const role = town.pages.get(officialUrl ?? '')?.role;
  return [name, phones.join(' '), officialUrl ?? 'no site', role && `<${role}>`, confirmed && 'confirmed']
    .filter(Boolean)
    .join(' ');
}

function judgeEntry(town: Town, entry: Entry, business: Business | undefined): Finding[] {
  const url = entry.officialUrl;
  const isRight = business?.kind === 'lodging' && isOwnSite(url, business);
  const detail = `${describeEntry(town, entry)}; truth: ${business ? describe(business) : 'no such business'}`;
  const faults: [Fault, boolean][] = [
    ['wrongConfirmed', url !== null && entry.confirmed && !isRight],
    ['copyNamed', town.copies.some(({ home }) => isUnder(url, home))],
    ['otherBusiness', business?.kind !== 'lodging'],
    ['otherTown', business?.inTown === false],
    ['notHome', isRight && plainUrl(url ?? '') !== plainUrl(business.home ?? '')],
  ];
  const findings = faults
    .filter(([, happened]) => happened)
    .map(([measure]): Finding => ({ measure, passed: false, detail }));
  return url === null ? findings : [{ measure: 'right', passed: isRight, detail }, ...findings];
}

function judgeLodging(town: Town, lodging: Business, entries: Entry[]): Finding[] {
  const detail = `${describe(lodging)}; listed as: ${entries.map((entry) => describeEntry(town, entry)).join(' AND ') || 'nothing'}`;
  const right = entries.filter(({ officialUrl }) => isOwnSite(officialUrl, lodging));
  const findings: Finding[] = has(lodging, 'no-site')
    ? [{ measure: 'siteless', passed: entries.some(({ officialUrl }) => officialUrl === null), detail }]
    : [{ measure: 'found', passed: right.length > 0, detail }];
  if (lodging.linkedFrom.size >= 2)
    findings.push({ measure: 'confirmed', passed: right.some(({ confirmed }) => confirmed), detail });
  if (entries.length > 1) findings.push({ measure: 'twice', passed: false, detail });
  return findings;
}

/** Holds a directory, and the verdicts on copies and second languages, against the ground truth. */
export function scoreTown(
  town: Town,
  entries: Entry[],
  verdicts: { url: string; verdict: string }[],
): Finding[] {
  const matches = entries.map((entry) => businessOf(town, entry));
  const lodgings = town.businesses.filter(({ kind, inTown }) => kind === 'lodging' && inTown);
  const fooled = town.copies.flatMap(({ home, original }): Finding[] => {
    const page = verdicts.find(({ url, verdict }) => verdict === 'official' && isUnder(url, home));
    return page
      ? [{ measure: 'copyOfficial', passed: false, detail: `${page.url}; a copy of ${describe(original)}` }]
      : [];
  });
  return [
    ...entries.flatMap((entry, at) => judgeEntry(town, entry, matches[at])),
    ...lodgings.flatMap((lodging) =>
      judgeLodging(
        town,
        lodging,
        entries.filter((_, at) => matches[at] === lodging),
      ),
    ),
    ...fooled,
    ...verdicts.flatMap(({ url, verdict }): Finding[] =>
      lodgings.some(({ otherHome }) => otherHome === url)
        ? [{ measure: 'otherLanguage', passed: verdict === 'official', detail: `${url} is ${verdict}` }]
        : [],
    ),
  ];
}
