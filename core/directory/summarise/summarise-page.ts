import { emptyPage } from '../../page/empty.ts';
import { urlKey } from '../../page/url.ts';
import type { Page, PageLink } from '../../protocol/page.ts';
import type { VerdictKind } from '../../protocol/verdict.ts';
import { judgeAnalysis } from '../../verdict/page/judge.ts';
import { pathsOf } from '../../sites/site.ts';
import type { GoneCause } from '../claims/claim.ts';
import type { Identity } from '../../identity/identity.ts';
import { keyOfAddress } from '../../identity/address-likeness.ts';
import { titleParts } from '../../identity/name-cleaning.ts';
import { textFingerprint } from '../../page/fingerprint.ts';
import { distinct, present } from '../../lists.ts';
import { disclaimsAtFoot, hasMarketMenu, readsAsMarket } from '../../verdict/market.ts';
import {
  closedFolders,
  isAffiliate,
  isLanguageLink,
  mayBeOwn,
  outLinksOf,
  ownDomainsOf,
} from './out-links.ts';
import { rowsOf, type Row } from './rows.ts';
import { MOST_LINKS, summariseLinks, type SummarisedLink } from './links.ts';
import { contactOf } from './contact.ts';
import { analysePage, type PageAnalysis } from '../../verdict/analysis/analyse-page.ts';
import { isSwitchboard } from '../../verdict/analysis/contact.ts';
import {
  signatureOf,
  titleName,
  translatedName,
  type Signature,
} from '../../verdict/analysis/written-names.ts';
import { tradeOfName } from '../../verdict/analysis/trade.ts';

/** All that the directory keeps of one page. Its identity is that of the page's subject, if it has one. */
export interface PageSummary extends Identity, Signature {
  url: string;
  profile: string;
  /** 0: about the profile's business; 1: a front page, or one with a phone; 2: neither. */
  tier: 0 | 1 | 2;
  gone: GoneCause | null;
  movedTo: string | null;
  kind: VerdictKind;
  relevance: number;
  ownership: number;
  nameTrade: number;
  /** Neither its subject's name nor any fact about it is of the trade, though the page has the trade's words. */
  faint?: true;
  /** Those of `phones` that only the footer shows. */
  footerPhones: string[];
  rows: Row[];
  links: SummarisedLink[];
  /** Links to other sites that it offers as its other languages. */
  alternates?: string[];
  affiliate: boolean;
  /** It says that it is not the official site. */
  disowns: boolean;
  /** It has the reviews or the other furniture of a portal. */
  market: boolean;
  frameset: boolean;
  ownDomains: string[];
  closedFolders: string[];
  fingerprint: number[];
}

const NO_ROWS = { rows: [], lines: new Set<number>() };

/** Below this relevance a page is off topic. */
const RELEVANT_FROM = 0.25;

/** Of a page that a crawl's gate has turned away, little is kept but its title's names and whether it moved. */
export function summarisePage(
  whole: PageAnalysis,
  judgement = judgeAnalysis(whole),
  passedGate = true,
): PageSummary {
  const { relevance, ownership, country, position, gone, kind, name } = judgement;
  // What a parked or missing page says is no one's word.
  const seen = gone ? analysePage(emptyPage(whole.page.url), whole.profile) : whole;
  const { page, profile, read } = seen;
  // A page that reads as a list or as nothing, yet is titled with one name and has one number, is about that one.
  const hasOneNumber = seen.phones.filter(({ fax, line }) => !fax && line >= 0).length === 1;
  const titled = name ?? (hasOneNumber && relevance >= RELEVANT_FROM ? titleName(seen) : null);
  const isChainsFront = titled !== null && listsBranches(seen, titled);
  const subject = isChainsFront ? null : titled;
  const translation = kind === 'official' && name ? translatedName(seen, name) : null;
  const allOutLinks = outLinksOf(page);
  const outLinks = allOutLinks.filter(mayBeOwn);
  const phones = judgement.phones.filter((phone) => !gone && !phone.fax && !isSwitchboard(phone, seen));
  const isOnTopic =
    relevance >= RELEVANT_FROM || outLinks.slice(0, MOST_LINKS).some(({ text }) => read(text).namesBusiness);
  const source = {
    page,
    read,
    addresses: seen.addresses,
    phones,
    outLinks,
    country,
    subject,
    translation,
    turnedDown: kind === 'other' ? titleParts(page.title)[0] : undefined,
    schemaTypes: profile.schemaTypes,
  };
  const { rows, lines } = isOnTopic || phones.length >= 3 ? rowsOf(source) : NO_ROWS;
  const ownRows = rows.filter(({ trade }) => trade > 0);
  const tier =
    isOnTopic || ownRows.length > 0 ? 0 : passedGate ? offTopicTier(page, phones.length > 0, outLinks) : 2;

  const nameTrade = subject ? tradeOfName(read(subject)) : 0;
  // A guide or a venue that lists places to stay is not one itself.
  const isListing =
    subject !== null && nameTrade < 0.5 && ownRows.filter((row) => row.phones.length > 0).length >= 3;
  const looseLinks = outLinks.filter(({ line }) => !lines.has(line));
  const alternates = distinct(outLinks.filter(isLanguageLink).map(({ url }) => url)).slice(0, 6);
  const contact = contactOf(seen, judgement, phones, lines, tier);
  return {
    url: page.url,
    profile: profile.name,
    tier,
    gone,
    movedTo: refreshTarget(whole.page),
    kind: isListing || isChainsFront ? 'list' : judgement.kind,
    relevance,
    ownership,
    name: isListing ? null : subject,
    aliases: distinct(present([translation, ...judgement.aliases])).slice(0, 3),
    nameTrade,
    ...(kind === 'third-party' && nameTrade === 0 && isFaint(seen) && { faint: true }),
    ...signatureOf(seen),
    ...contact,
    address:
      isChainsFront ||
      (contact.phones.length === 0 &&
        rows.some((row) => row.phones.length > 0 && row.address === contact.address))
        ? null
        : contact.address,
    country,
    position,
    rows,
    links: tier === 2 ? [] : summariseLinks(looseLinks, page, judgement, read),
    ...(alternates.length > 0 && { alternates }),
    affiliate: allOutLinks.some(isAffiliate),
    disowns: tier === 0 && disclaimsAtFoot(seen),
    market: readsAsMarket(judgement.reasons) || (kind === 'third-party' && hasMarketMenu(seen)),
    frameset: page.links.some(({ kind }) => kind === 'frame'),
    ownDomains: tier === 2 ? [] : ownDomainsOf(page),
    closedFolders: closedFolders(page),
    fingerprint: tier === 2 ? [] : textFingerprint(page.lines),
  };
}

/** A chain's front page has one name and one number too. Each address on it is under a link that adds to that name. */
function listsBranches({ addresses, links, read }: PageAnalysis, name: string): boolean {
  const places = distinct(addresses.map(({ text }) => keyOfAddress(text))).length;
  if (places < 2) return false;
  const brand = read(name).folded;
  const branches = links.filter(
    ({ link, label }) =>
      label.folded.startsWith(brand) &&
      label.folded !== brand &&
      addresses.some(({ line }) => line >= link.line && line <= link.line + 2),
  );
  return distinct(branches.map(({ label }) => label.folded)).length >= places;
}

/** Under a guide's menu, a restaurant "five minutes from the hotels" has a lodging's words and none of its facts. */
const isFaint = ({ address, described, body, content }: PageAnalysis): boolean =>
  address.kind === null && described.length === 0 && !body.has('hallmarks') && content.distinct('topic') < 3;

function offTopicTier({ url }: Page, hasPhone: boolean, outLinks: PageLink[]): PageSummary['tier'] {
  const depth = pathsOf(url).length - 1;
  const mainLinks = outLinks.filter(({ region }) => region === 'main').length;
  // A short notice with a number and a link may be about a lodging without a word to show it.
  if (depth > 0 && hasPhone && mainLinks > 0 && mainLinks <= 3) return 0;
  return depth <= 1 || hasPhone ? 1 : 2;
}

function refreshTarget({ url, links }: Page): string | null {
  return links.find((link) => link.kind === 'refresh' && urlKey(link.url) !== urlKey(url))?.url ?? null;
}
