import { parse } from 'tldts';
import { titleParts } from '../../identity/name-cleaning.ts';
import type { Page, PageLink, StructuredItem } from '../../protocol/page.ts';
import { hostOf, knownHostKind, type HostKind } from '../../sites/known-hosts.ts';
import type { Profile } from '../../profiles/profiles.ts';
import { siteOf } from '../../sites/site.ts';
import { phraseReader, type Phrase, type PhraseReader, type Role } from '../../profiles/vocabulary.ts';
import { partsOf, type Part } from './parts.ts';
import { signsOf, type Sign } from './signs.ts';

export interface ScannedLink {
  link: PageLink;
  label: Phrase;
  /** Leads to the page's own host. */
  isInternal: boolean;
  /** Stands in the page's own content, and not in a menu, a sidebar or the footer. */
  isContent: boolean;
  hostKind: HostKind | null;
}

/** A page, gone through once for the words and links that every question needs. */
export interface PageScan {
  page: Page;
  profile: Profile;
  read: PhraseReader;
  title: Phrase;
  /** The parts of the title that might each be a name. */
  titleNames: Phrase[];
  description: Phrase;
  /** For each line, the part of the layout that it is in. */
  parts: Part[];
  /** The page's own text, without menus, sidebars, dialogs and footer. */
  content: Phrase;
  /** `content`, then the rest. */
  body: Phrase;
  /** The names that the site signs its pages with. */
  signs: Sign[];
  /** The first headings of the highest level that the page uses. */
  headlines: Phrase[];
  links: ScannedLink[];
  /** How many different short links there are within the site, and how many have a word of each role. */
  menu: Record<'all' | 'sections' | 'visit' | 'gathering', number>;
  /** The names of the files that the first links lead to, which are often English on a page that is not. */
  menuFiles: Phrase[];
  /** Structured items of the profile's types, one a name. */
  described: StructuredItem[];
  address: PageAddress;
}

export interface PageAddress {
  /** The page's address or, when that is unknown, the one that it claims. */
  url: string;
  kind: HostKind | null;
  /** `inn` in `www.inn.builder.example`. */
  subdomain: string;
  /** `builder` in `www.inn.builder.example`. */
  domain: string;
  /** Folders and file, less the site's own folders, a language and an index file. */
  steps: string[];
  query: string;
}

/** The base for the relative links of a page whose address is unknown. */
export const UNKNOWN_ADDRESS = 'http://unknown.invalid/';

// What a page is shows at its start and its end. The limits keep a portal's 2 MB page as quick as any.
const CONTENT_CHARACTERS = 8_000;
const FURNITURE_CHARACTERS = 4_000;
const HEAD_LINKS = 180;
const TAIL_LINKS = 50;

export function scanPage(page: Page, profile: Profile): PageScan {
  const parts = partsOf(page);
  const text = endsOf(
    page.lines.filter((_, at) => parts[at] === 'content'),
    CONTENT_CHARACTERS,
  );
  const rest = endsOf(
    page.lines.filter((_, at) => parts[at] !== 'content' && parts[at] !== 'dialog'),
    FURNITURE_CHARACTERS,
  );
  const read = phraseReader(
    profile,
    /[ぁ-んァ-ン]{2}|〒/.test(page.title + text.slice(0, 1000) + rest.slice(0, 300)),
  );
  const content = read(text);
  const title = read((page.title || page.meta['og:title'] || '').slice(0, 300));
  const headings = page.headings.filter(({ line }) => !/side|dialog|footer/.test(parts[line] ?? ''));
  const topLevel = headings.reduce((level, heading) => Math.min(level, heading.level), 3);
  const headlines = headings.filter((heading) => heading.level === topLevel).slice(0, 2);
  const url = page.url || page.canonical || page.meta['og:url'] || '';
  const links = readLinks(page, parts, url, read);
  return {
    page,
    profile,
    read,
    title,
    titleNames: titleParts(title.text).slice(0, 8).map(read),
    description: read(`${page.meta.description ?? page.meta['og:description'] ?? ''}`.slice(0, 400)),
    parts,
    content,
    body: content.followedBy(read(rest)),
    signs: signsOf(page, links, read),
    headlines: headlines.map((heading) => read(heading.text.slice(0, 200))),
    links,
    menu: menuOf(links),
    menuFiles: menuFiles(links).map(read),
    described: describedItems(page, profile),
    address: readAddress(url, profile),
  };
}

/** Three quarters of the room go to the start of a long text, and the rest to its end. */
export function endsOf(lines: string[], most: number): string {
  const text = lines.join('\n');
  const head = most * 0.75;
  return text.length <= most ? text : `${text.slice(0, head)}\n${text.slice(head - most)}`;
}

const bareHost = (url: string): string => hostOf(url).replace(/^www\./, '');

function readLinks({ links }: Page, parts: Part[], url: string, read: PhraseReader): ScannedLink[] {
  const chosen = links.filter((_, at) => at < HEAD_LINKS || at >= links.length - TAIL_LINKS);
  const hosts = chosen.map((link) => bareHost(link.url));
  const ownHosts = [bareHost(url), bareHost(UNKNOWN_ADDRESS), mainHost(hosts)];
  const kinds = new Map<string, HostKind | null>();
  return chosen.map((link, at) => {
    const host = hosts[at] ?? '';
    const isInternal = ownHosts.includes(host);
    if (!kinds.has(host)) kinds.set(host, isInternal ? null : knownHostKind(link.url));
    return {
      link,
      label: read(link.text.slice(0, 80)),
      isInternal,
      isContent: link.region === 'main' && (parts[link.line] ?? 'content') === 'content',
      hostKind: kinds.get(host) ?? null,
    };
  });
}

/** A saved or moved page still links to the site that it came from, with most of its links. */
function mainHost(hosts: string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const host of hosts) counts.set(host, (counts.get(host) ?? 0) + 1);
  return [...counts].find(([, count]) => count >= 6 && count > hosts.length / 2)?.[0];
}

function menuOf(links: ScannedLink[]): PageScan['menu'] {
  const short = links.filter(({ isInternal, label }) => isInternal && label.text.length <= 28);
  const entries = [...new Map(short.map(({ label }) => [label.folded, label])).values()];
  const count = (role: Role): number =>
    entries.filter((label) => label.has(role) && !label.has('otherRooms')).length;
  return {
    all: entries.length,
    sections: count('sections'),
    visit: count('visit'),
    gathering: count('gathering'),
  };
}

const menuFiles = (links: ScannedLink[]): string[] =>
  links
    .slice(0, 30)
    .flatMap(
      ({ link, isInternal }) => (isInternal && /\/#?([a-z-]{4,24})(?:\.\w+|\/)?$/i.exec(link.url)?.[1]) || [],
    );

function describedItems(page: Page, profile: Profile): StructuredItem[] {
  const items = page.structured.filter((item) =>
    item.types.some((type) => profile.schemaTypes.includes(type)),
  );
  const byName = new Map<string | undefined, StructuredItem>();
  for (const item of items) if (!byName.has(item.values.name)) byName.set(item.values.name, item);
  if (byName.size > 1) byName.delete(undefined);
  return [...byName.values()];
}

const emptyStep = /^(?:[a-z]{2}(?:[-_][a-z]{2})?|(?:index|default|home|top|main)(?:\.\w+)?|)$/i;

function readAddress(url: string, profile: Profile): PageAddress {
  const { subdomain, domainWithoutSuffix } = parse(url);
  const [, path = '', query = ''] = /^\w+:\/\/[^/?#]*([^?#]*)\??([^#]*)/.exec(url) ?? [];
  return {
    url,
    kind: knownHostKind(url, profile.name),
    subdomain: (subdomain ?? '').replace(/^www\d?(?:\.|$)/, ''),
    domain: domainWithoutSuffix ?? '',
    steps: path
      .split('/')
      .slice(siteOf(url).split('/').length)
      .filter((step) => !emptyStep.test(step)),
    query,
  };
}
