import type { Encoding, Phone, Role } from './truth.ts';
import { say, type World } from './world.ts';

export type Era = 'tables' | 'divs' | 'html5';
export type ListLayout = 'table' | 'li' | 'cards' | 'dl';

export interface Site {
  name: string;
  home: string;
  role: Role;
  era: Era;
  encoding: Encoding;
  /** Old sites often name no charset. */
  declaresCharset: boolean;
  menu: string[];
  footer: string;
  /** The share of its pages that the search engine knows. */
  indexed: number;
  spell(phone: Phone): string;
}

export interface Content {
  title: string;
  heading?: string;
  body: string;
  structuredData?: object;
}

/** Portals and spam are tuned for search engines, and small inns are not. */
const RANKS: Partial<Record<Role, number>> = {
  portal: 2,
  reseller: 2,
  copy: 2,
  board: 1.5,
  guide: 1,
  'link-farm': 1,
};

export const link = (text: string, url: string): string => `<a href="${url}">${text}</a>`;

export function newSite(world: World, basics: Pick<Site, 'name' | 'home' | 'role'> & Partial<Site>): Site {
  const { dice, locale } = world;
  return {
    era: dice.pick(['divs', 'html5', 'html5']),
    encoding: 'utf-8',
    declaresCharset: dice.chance(0.7),
    menu: [],
    footer: '',
    indexed: 0.8,
    spell: dice.pick(locale.phoneSpellings),
    ...basics,
  };
}

export const phoneLine = (world: World, site: Site, phone: Phone): string =>
  say(world, 'phone') + site.spell(phone);

export function copyright({ dice }: World, holder: string): string {
  const year = dice.int(2003, 2026);
  return dice.pick([
    `&copy; ${year} ${holder}`,
    `Copyright (C) ${holder} All Rights Reserved.`,
    `Copyright &copy; ${year} ${holder}.`,
  ]);
}

/** Each row is a name followed by its details. */
export function listOf(layout: ListLayout, rows: string[][]): string {
  const each = (write: (name: string, details: string[]) => string): string =>
    rows.map(([name = '', ...details]) => write(name, details.filter(Boolean))).join('\n');
  const wrap = (tag: string, details: string[]): string =>
    details.map((detail) => `<${tag}>${detail}</${tag}>`).join('');
  if (layout === 'table')
    return `<table>${each((name, details) => `<tr>${wrap('td', [name, ...details])}</tr>`)}</table>`;
  if (layout === 'li')
    return `<ul>${each((name, details) => `<li>${name}<br>${details.join(' / ')}</li>`)}</ul>`;
  if (layout === 'dl') return `<dl>${each((name, details) => `<dt>${name}</dt>${wrap('dd', details)}`)}</dl>`;
  return each(
    (name, details) =>
      `<div class="item"><div class="ttl"><h3>${name}</h3></div><div class="txt">${wrap('p', details)}</div></div>`,
  );
}

export function charsetTag({ encoding, declaresCharset }: Site): string {
  return declaresCharset ? `<meta http-equiv="Content-Type" content="text/html; charset=${encoding}">` : '';
}

function render(world: World, site: Site, { title, heading = '', body, structuredData }: Content): string {
  const { language } = world.locale;
  const head = `${charsetTag(site)}<title>${title}</title>`;
  if (site.era === 'tables') {
    const menu = site.menu.join('<BR>').replaceAll('<a href', '<A HREF');
    return `<HTML><HEAD>${head}</HEAD><BODY BGCOLOR=#FFFFEE><CENTER><FONT SIZE=5><B>${heading || site.name}</B></FONT></CENTER>
<TABLE WIDTH=760><TR><TD VALIGN=top>${menu}<TD>${body}</TABLE><HR><CENTER><FONT SIZE=2>${site.footer}</FONT></CENTER></BODY></HTML>`;
  }
  const menu = `<ul>${site.menu.map((item) => `<li>${item}</li>`).join('')}</ul>`;
  if (site.era === 'divs') {
    return `<!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.0 Transitional//EN"><html><head>${head}</head><body><div id="wrap">
<div id="header"><h1>${link(`<img src="logo.gif" alt="${site.name}" />`, site.home)}</h1></div><div id="navi">${menu}</div>
<div id="contents">${heading && `<h2>${heading}</h2>`}${body}</div><div id="footer">${site.footer}</div></div></body></html>`;
  }
  const data =
    structuredData &&
    `<script type="application/ld+json">${JSON.stringify({ '@context': 'https://schema.org', ...structuredData })}</script>`;
  return `<!doctype html><html lang="${language}"><head>${head}<meta property="og:site_name" content="${site.name}">${data ?? ''}
<script>window.dataLayer=[{build:"0312345678"}]</script></head><body><header>${link(site.name, site.home)}<nav>${menu}</nav></header>
<main><h1>${heading || site.name}</h1>${body}</main><footer>${site.footer}</footer></body></html>`;
}

export function publishHtml(world: World, site: Site, path: string, html: string): string {
  const url = new URL(path, site.home).href;
  const rank = (RANKS[site.role] ?? 0) + world.dice.int(0, 200) / 100 + (url === site.home ? 1 : 0);
  world.pages.set(url, {
    html,
    role: site.role,
    encoding: site.encoding,
    rank: world.dice.chance(site.indexed) ? rank : null,
  });
  return url;
}

/** Adds a page at a path relative to the site's home, and returns its URL. */
export const publish = (world: World, site: Site, path: string, content: Content): string =>
  publishHtml(world, site, path, render(world, site, content));

/** Publishes rows over as many pages as they need, each linking to the next. */
export function publishList(world: World, site: Site, path: string, title: string, rows: string[][]): void {
  const layout = world.dice.pick<ListLayout>(['table', 'li', 'cards', 'dl']);
  const perPage = world.dice.pick([12, 20, 30, 100]);
  const pathOf = (page: number): string => (page === 1 ? path : `${path}?page=${page}`);
  for (let page = 1; (page - 1) * perPage < Math.max(1, rows.length); page++) {
    const next = page * perPage < rows.length ? link(say(world, 'next'), site.home + pathOf(page + 1)) : '';
    const body = listOf(layout, rows.slice((page - 1) * perPage, page * perPage)) + next;
    publish(world, site, pathOf(page), { title: `${title} | ${site.name}`, heading: title, body });
  }
}
