import { knownHostKind } from '../../../core/sites/known-hosts.ts';
import { hasProfileWord, type Profile } from '../../../core/profiles/profiles.ts';
import { siteOf } from '../../../core/sites/site.ts';
import { foldToAscii } from '../../../core/page/fold.ts';
import { decodeLeniently } from '../../../core/page/url.ts';
import type { PageLink } from '../../../core/protocol/page.ts';

export const RANK = {
  frame: 100,
  home: 95,
  outside: 90,
  contact: 80,
  town: 75,
  nextPage: 72,
  links: 70,
  establishment: 65,
  content: 55,
  furniture: 35,
};

/** Each link away from the region's pages costs this much rank. */
export const RANK_PER_STEP = 12;

// These are matched against a link's text and path, in lower case without accents.
const CONTACT =
  /access|contact|about|company|outline|profile|location|direction|find.?us|info|imprint|impressum|kontakt|anfahrt|anreise|iletisim|ulasim|hakki|kunye|contatt|contato|dove.?siamo|chi.?siamo|ubicacion|llegar|acces|mentions|アクセス|交通|問い?合|概要|連絡|所在|地図|ご案内|联系|聯絡|关于|關於|오시는|연락|소개/;
const LINKS =
  /links?\b|partner|baglanti|enlaces|liens|リンク|友情|official|resmi|web.?site|homepage|公式|ホームページ/;
const NEXT_PAGE =
  /^\P{L}*(\d{1,3}|next|more|sonraki|ileri|weiter|suivant|siguiente|avanti|proxim.|次.{0,5}|下一.|다음)\P{L}*$|^[>»›→]+$/u;
const NO_PAGE =
  /\.(jpe?g|png|gif|webp|svg|ico|pdf|zip|docx?|xlsx?|pptx?|mp[34]|mov|css|js|xml|rss|ics)(\?|$)/i;
const ACCOUNT = /\b(log-?in|sign-?(in|up)|register|cart|checkout|my-?(page|account)|wp-admin)\b/i;

export const leadsToPage = (url: string): boolean => !NO_PAGE.test(url) && !ACCOUNT.test(pathIn(url));

const UNINFORMATIVE_HOSTS = new Set(['social', 'reference', 'affiliate', 'parking']);

export const isInformative = ({ url }: PageLink): boolean =>
  !UNINFORMATIVE_HOSTS.has(knownHostKind(url) ?? '');

const pathIn = (url: string): string => url.slice(url.indexOf('/', 8));

/** How much a link within a site promises, going by its kind and words. */
export function rankInside(link: PageLink, profile: Profile, namesTown: (text: string) => boolean): number {
  if (link.kind !== 'anchor') return RANK.frame;
  const text = foldToAscii(link.text).trim();
  const words = `${text} ${foldToAscii(decodeLeniently(pathIn(link.url).split('/').slice(-2).join('/')))}`;
  if (CONTACT.test(words)) return RANK.contact;
  if (namesTown(words)) return RANK.town;
  if (NEXT_PAGE.test(text)) return RANK.nextPage;
  if (LINKS.test(words)) return RANK.links;
  if (hasProfileWord(link.text, profile)) return RANK.establishment;
  return link.region === 'main' ? RANK.content : RANK.furniture;
}

/** The site's top and the folders above the page, as `isp.example/inn/` may be an inn's home page. */
export function homesOf(url: string, withFolders: boolean): string[] {
  const { origin, pathname } = new URL(url);
  const steps = pathname.split('/').slice(1);
  const top = siteOf(url).split('/').length - 1;
  const depths = withFolders
    ? [top, top + 1, top + 2].filter((depth) => depth === top || depth < steps.length)
    : [top];
  return depths.map((depth) => `${[origin, ...steps.slice(0, depth)].join('/')}/`);
}
