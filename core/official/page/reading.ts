import { parse } from 'tldts';
import type { Page, PageLink, StructuredItem } from '../../protocol/page.ts';
import { hostOf, knownHostKind, type HostKind } from '../known/hosts.ts';
import type { Profile } from '../profiles/profiles.ts';
import { siteOf } from '../site.ts';
import { phraseReader, type Phrase } from './vocabulary.ts';

export interface ReadLink {
  link: PageLink;
  label: Phrase;
  /** Leads to the page's own host. */
  isInternal: boolean;
  hostKind: HostKind | null;
}

/** A page, gone through once for the words and links that every question needs. */
export interface Reading {
  page: Page;
  profile: Profile;
  read: (text: string) => Phrase;
  title: Phrase;
  description: Phrase;
  body: Phrase;
  /** The first headings of the highest level that the page uses. */
  headlines: Phrase[];
  links: ReadLink[];
  /** How many different short links within the site have a word of each role. */
  menu: Record<'sections' | 'visit', number>;
  /** Structured items of the profile's types, one a name. */
  described: StructuredItem[];
  address: PageAddress;
}

export interface PageAddress {
  kind: HostKind | null;
  /** `inn` in `www.inn.builder.example`. */
  subdomain: string;
  /** `builder` in `www.inn.builder.example`. */
  domain: string;
  /** Folders and file, less the site's own folders, a language and an index file. */
  steps: string[];
  query: string;
}

// What a page is shows at its start and its end. The limits keep a portal's 2 MB page as quick as any.
const HEAD_CHARACTERS = 12_000;
const TAIL_CHARACTERS = 3_000;
const HEAD_LINKS = 220;
const TAIL_LINKS = 60;

export function readPage(page: Page, profile: Profile): Reading {
  const text = page.lines.join('\n');
  const read = phraseReader(profile, /[ぁ-んァ-ン]{2}|〒/.test(page.title + text.slice(0, 1000)));
  const tail = text.slice(Math.max(HEAD_CHARACTERS, text.length - TAIL_CHARACTERS));
  const topLevel = page.headings.reduce((level, heading) => Math.min(level, heading.level), 3);
  const headlines = page.headings.filter((heading) => heading.level === topLevel).slice(0, 2);
  const links = readLinks(page, read);
  return {
    page,
    profile,
    read,
    title: read((page.title || page.meta['og:title'] || '').slice(0, 300)),
    description: read(`${page.meta.description ?? page.meta['og:description'] ?? ''}`.slice(0, 400)),
    body: read(`${text.slice(0, HEAD_CHARACTERS)}\n${tail}`),
    headlines: headlines.map((heading) => read(heading.text.slice(0, 200))),
    links,
    menu: { sections: menuEntries(links, 'sections'), visit: menuEntries(links, 'visit') },
    described: describedItems(page, profile),
    address: readAddress(page.url, profile),
  };
}

const bareHost = (url: string): string => hostOf(url).replace(/^www\./, '');

function readLinks({ url, links }: Page, read: Reading['read']): ReadLink[] {
  const ownHost = bareHost(url);
  const kinds = new Map<string, HostKind | null>([[ownHost, null]]);
  const chosen = links.filter((_, at) => at < HEAD_LINKS || at >= links.length - TAIL_LINKS);
  return chosen.map((link) => {
    const host = bareHost(link.url);
    if (!kinds.has(host)) kinds.set(host, knownHostKind(link.url));
    const label = read(link.text.slice(0, 80));
    return { link, label, isInternal: host === ownHost, hostKind: kinds.get(host) ?? null };
  });
}

function menuEntries(links: ReadLink[], role: 'sections' | 'visit'): number {
  const entries = links.filter(
    ({ isInternal, label }) => isInternal && label.text.length <= 28 && label.has(role),
  );
  return new Set(entries.map(({ label }) => label.folded)).size;
}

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
