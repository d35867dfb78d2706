import { knownHostKind } from '../../sites/known-hosts.ts';
import { nameMatchesLabel, nameMatchesUrl } from '../../identity/names.ts';
import { domainOf, pathOf, siteOf } from '../../sites/site.ts';
import type { Identity } from '../../identity/identity.ts';
import { areAlike, compareNames, keyOfName, namesOf } from '../../identity/likeness.ts';
import { compareAddresses } from '../../identity/address-likeness.ts';
import { distinct, groupBy, overlaps, present, ranked, sum } from '../../lists.ts';
import type { SummarisedLink } from '../summarise/links.ts';
import type { PageSummary } from '../summarise/summarise-page.ts';
import { isDated, namesOnPage, type SitePages } from './site-split.ts';
import { tradeOfSubject } from '../../verdict/analysis/trade.ts';

/** A site that is about one business. */
export interface SingleSite extends Identity {
  site: string;
  home: PageSummary;
  /** Its pages, less those about someone else. */
  pages: PageSummary[];
  apart: PageSummary[];
  trade: number;
  ownness: number;
}

const MOST_PHONES = 4;

/** Null for a site that covers several businesses or none: a portal, a chain, a blog. */
export function readSingleSite({ site, pages, home }: SitePages, isLabelled: boolean): SingleSite | null {
  const front = home ?? pages.find((page) => page.name) ?? pages[0];
  if (!front) return null;
  const [name, nameTrade] = siteName(pages, front);
  const apart = pagesAboutOthers(pages, front, name);
  const own = pages.filter((page) => !apart.includes(page));
  const names = present([name]);
  const aliases = own
    .filter((page) => page === front || page.ownership >= 0.7)
    .flatMap((page) => (page.nameTrade > 0.5 || areAlike(namesOf(page), names) ? namesOf(page) : []));
  // A post prints the number and address of whatever it is about.
  const ownWord = own.filter(
    (page) => page === front || page.kind === 'official' || !isDated(pathOf(page.url)),
  );
  const single = {
    site,
    home: front,
    pages: own,
    apart,
    name,
    aliases: distinct(aliases)
      .filter((alias) => alias !== name && compareNames([alias], names) !== 'different')
      .slice(0, 4),
    phones: sitePhones(ownWord, front),
    address:
      ranked(
        present(ownWord.map((page) => page.address)).map((address) => [
          address,
          address === front.address ? 1.5 : 1,
        ]),
      )[0]?.[0] ?? null,
    country: own.find((page) => page.country)?.country ?? null,
    position: own.find((page) => page.position)?.position ?? null,
    trade: tradeOfSubject(nameTrade, leadingMean(own.map((page) => page.relevance))),
    ownness: ownnessOf(own, home, names),
  };
  return isLabelled || speaksOfOne(single, home, nameTrade) ? single : null;
}

/** The mean of the better half: a site's access page or menu frame says little. */
function leadingMean(values: number[]): number {
  const best = values.toSorted((a, b) => b - a).slice(0, Math.ceil(values.length / 2));
  return sum(best) / (best.length || 1);
}

/** The name that the site goes by: the one on its front page and in most of its titles. */
function siteName(pages: PageSummary[], front: PageSummary): [string | null, number] {
  const mentions = pages.flatMap((page) => {
    const weight = page === front ? 3 : 1;
    const subject = page.name ? [{ name: page.name, trade: page.nameTrade, weight }] : [];
    return [
      ...subject,
      ...page.titles.map(([name, trade]) => ({
        name,
        trade,
        weight: weight * (0.4 + Math.abs(trade) * 0.2),
      })),
    ];
  });
  const [bestKey] = ranked(mentions.map(({ name, weight }) => [keyOfName(name), weight]))[0] ?? [];
  const spellings = mentions.filter(({ name }) => keyOfName(name) === bestKey);
  const [name] =
    ranked(spellings.map((each) => [each.name, each.weight * (1 + Math.abs(each.trade))]))[0] ?? [];
  return [name ?? null, spellings.find((each) => each.name === name)?.trade ?? 0];
}

function pagesAboutOthers(pages: PageSummary[], front: PageSummary, name: string | null): PageSummary[] {
  const likeness = (page: PageSummary): string =>
    page.name && name ? compareNames([page.name], [name]) : 'same';
  const main = pages.filter((page) => page === front || likeness(page) === 'same');
  const rest = pages.filter((page) => !main.includes(page));
  const phones = main.flatMap((page) => page.phones);
  const addresses = present(main.map((page) => page.address));
  const restDisagrees = distinct(present(rest.map((page) => page.phones[0]))).length > 1;
  return rest.filter((page) => {
    const place = compareAddresses(present([page.address]), addresses);
    const hasOtherPhone =
      page.phones.length > 0 && (phones.length > 0 ? !phones.includes(page.phones[0] ?? '') : restDisagrees);
    if (place === 'different' || (hasOtherPhone && place !== 'same')) return true;
    if (likeness(page) === 'similar' || page.ownership >= 0.7) return false;
    return page.kind === 'third-party' || (page.nameTrade > 0.5 && !overlaps(page.phones, phones));
  });
}

function sitePhones(pages: PageSummary[], front: PageSummary): string[] {
  const weighted = pages.flatMap((page) =>
    page.phones.map((phone, at): [string, number] => [
      phone,
      (page === front ? 2 : 1) / (page.phones.length > 2 ? 2 + at : 1 + at / 10),
    ]),
  );
  const all = ranked(weighted);
  return all
    .filter(([, weight], at) => at === 0 || weight >= 0.6)
    .slice(0, MOST_PHONES)
    .map(([phone]) => phone);
}

function speaksOfOne(single: SingleSite, home: PageSummary | null, nameTrade: number): boolean {
  const { pages, apart, name, home: front } = single;
  if (knownHostKind(front.url, front.profile) !== null) return false;
  const names = namesOf(single);
  if (refersElsewhere(single) || writesOfOthers(single)) return false;
  const others = groupBy(apart, (page) => (page.nameTrade > -1 ? [keyOfName(page.name ?? '')] : [])).size;
  const isOwnVoice =
    front.kind === 'official' && nameTrade >= 0 && compareNames(namesOf(front), names) === 'same';
  if (others > 0 && (!isOwnVoice || others > Math.max(1, pages.length / 3))) return false;
  const contactRows = (page: PageSummary): number =>
    page.rows.filter((row) => row.trade > 0 && (row.phones.length > 0 || row.address)).length;
  if (
    !isOwnVoice &&
    (contactRows(front) >= 3 ||
      (front.kind === 'list' && (nameTrade < 0 || !pages.some((page) => page.kind === 'official'))))
  )
    return false;
  if (!isOwnVoice && nameTrade < 1 && pages.some((page) => contactRows(page) >= 5)) return false;
  if (home)
    return (
      name === null ||
      namesOnPage(home).every((each) => home.name === null && each === home.holder) ||
      areAlike(namesOnPage(home), names) ||
      home.frameset
    );
  const isNamedAfterIt =
    names.some((each) => nameMatchesUrl(each, front.url) >= 0.6) ||
    pages.some((page) => areAlike(present([page.holder]), names));
  return isNamedAfterIt && (single.trade < 0 || single.ownness >= 0.5);
}

/** A blog or a link farm's page that links the name to another site's front page is not that name's site. */
function refersElsewhere(single: SingleSite): boolean {
  const { pages, home } = single;
  const names = namesOf(single);
  const isReferral = ({ url, text, role }: SummarisedLink): boolean =>
    role === 'named' && pathOf(url) === siteOf(url) && areAlike([text], names);
  const isPost = (page: PageSummary): boolean =>
    page !== home &&
    page.kind === 'third-party' &&
    !areAlike(
      home.titles.map(([title]) => title),
      names,
    );
  // A guide's page may sit alone in a folder, as a provider's customer does.
  if (pages.length === 1 && home.kind === 'third-party' && home.links.some(({ role }) => role === 'website'))
    return true;
  const speaking = pages.filter((page) => areAlike(namesOf(page), names));
  return (
    speaking.length <= 2 &&
    speaking.some((page) => page.links.some(isReferral) || isPost(page)) &&
    !names.some((name) => nameMatchesUrl(name, home.url) >= 0.6) &&
    !pages.some(({ holder }) => areAlike(present([holder]), names))
  );
}

/** A blog's front page may read as a lodging's. But it has no number, and its posts are titled with several. */
function writesOfOthers({ pages, apart, home }: SingleSite): boolean {
  const posts = [...pages, ...apart].filter((page) => page !== home);
  if (home.phones.length > 0 || posts.some(({ kind }) => kind === 'official')) return false;
  const subjects = posts.flatMap(({ titles, holder }) =>
    titles.flatMap(([title, trade]) => (trade >= 1 && title !== holder ? [keyOfName(title)] : [])),
  );
  return distinct(subjects).length >= 2;
}

function isSignedByAnother({ holder, url }: PageSummary, names: string[]): boolean {
  if (!holder || areAlike([holder], names)) return false;
  const domain = domainOf(url);
  return siteOf(url) !== domain && nameMatchesLabel(holder, domain) >= 0.8;
}

function ownnessOf(pages: PageSummary[], home: PageSummary | null, names: string[]): number {
  const about = pages.filter((page) => page.name);
  const voice = about.length > 0 ? leadingMean(about.map((page) => page.ownership)) : 0.5;
  if (pages.some((page) => page.disowns && page.ownership < 0.7)) return 0;
  // A front page and further pages that all go by one name say more than any page does alone.
  const named = pages.filter((page) => areAlike(namesOnPage(page), names)).length;
  const structure =
    home && !isSignedByAnother(home, names)
      ? named >= 2 || names.some((name) => nameMatchesLabel(name, domainOf(home.url)) >= 0.8)
        ? 0.35
        : 0.1
      : 0;
  return Math.round(Math.min(1, voice + structure) * 20) / 20;
}
