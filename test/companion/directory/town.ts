import { addRedirect, addPageSummary } from '../../../companion/directory/intake.ts';
import { findEstablishments, listEstablishments } from '../../../companion/directory/queries.ts';
import { refreshDirectory } from '../../../companion/directory/refresh.ts';
import { Database } from '../../../companion/store/database.ts';
import { migrate } from '../../../companion/store/migrate.ts';
import { summarisePage, type PageSummary } from '../../../core/directory/summarise/summarise-page.ts';
import { analysePage } from '../../../core/verdict/analysis/analyse-page.ts';
import { lodgingProfile } from '../../../core/profiles/profiles.ts';
import { verdictFor } from '../../../core/verdict/verdict-for.ts';
import { pageFromHtml } from '../../../core/page/from-html.ts';
import type { LabelSummary } from '../../../core/protocol/label.ts';

export type Pages = Record<string, string>;

export interface Inn {
  name: string;
  phone: string;
  address: string;
  home: string;
}

export const inn = (name: string, number: number, home: string): Inn => ({
  name,
  phone: `0136-22-0${number}`,
  address: `北海道虻田郡倶知安町山田${number}-${number % 7 || 9}`,
  home,
});

export const e164 = ({ phone }: { phone: string }) => `+81${phone.replaceAll('-', '').slice(1)}`;

export const html = (title: string, body: string, footer = '') =>
  `<html lang="ja"><title>${title}</title><body>${body}<footer>${footer}</footer></body></html>`;

export const link = (url: string, text: string) => `<a href="${url}">${text}</a>`;

/** A small inn's own site. Its prose differs from every other's, unless `voice` is shared. */
export function ownSite(
  { name, phone, address, home }: Inn,
  { voice = name, extra = '', footer = '' } = {},
): Pages {
  const menu = `<nav>${link('./', 'ホーム')} ${link('rooms.html', '客室')} ${link('access.html', 'アクセス')}</nav>`;
  const page = (title: string, body: string) => html(title, menu + body, `${footer}<p>© 2026 ${name}</p>`);
  const prose = (...sentences: string[]) => sentences.map((text) => `<p>${voice}では${text}。</p>`).join('');
  return {
    [home]: page(
      name,
      `<h1>${name}</h1>${prose('皆様のご宿泊をお待ちしております', '当館自慢の温泉と朝食をご用意しています', '全室から山を眺められます')}${extra}`,
    ),
    [`${home}rooms.html`]: page(
      `客室 | ${name}`,
      `<h1>客室</h1>${prose('和室と洋室を1泊2食でご用意しています', 'チェックインは午後からです')}`,
    ),
    [`${home}access.html`]: page(
      `アクセス | ${name}`,
      `<h1>アクセス</h1><p>${address}</p>${phone ? `<p>TEL ${phone}</p>` : '<img src="tel.png">'}`,
    ),
  };
}

export const tableRow = ({ name, phone, address, home }: Inn) =>
  `<tr><td>${home ? link(home, name) : name}</td><td>${address}</td><td>${phone}</td></tr>`;

export function listSite(host: string, inns: Inn[], footer = ''): Pages {
  const rows = `<table><tr><th>名称</th><th>住所</th><th>電話</th></tr>${inns.map(tableRow).join('')}</table>`;
  return {
    [`http://${host}/stay/`]: html('宿泊施設一覧 | 観光ガイド', `<h1>宿泊施設一覧</h1>${rows}`, footer),
  };
}

export function portal(host: string, inns: Inn[], phoneOf = (each: Inn) => each.phone): Pages {
  const menu = `<nav>${link('/', '旅ナビ')} ${link('/area/', '宿を探す')} ${link('/login', 'ログイン')}</nav>`;
  const page = (each: Inn) =>
    html(
      `${each.name}の宿泊予約・口コミ | 旅ナビ`,
      `${menu}<h1>${each.name}</h1><p>住所 ${each.address}</p><p>TEL ${phoneOf(each)}</p><p>チェックイン 15:00、客室10室、朝食付き。この宿の口コミを投稿</p>`,
      '© 旅ナビ',
    );
  return Object.fromEntries(inns.map((each, at) => [`http://${host}/hotel/${1000 + at}/`, page(each)]));
}

/** Inns that every test's lists also carry, so that the lists are what real ones are: about many. */
export const NEIGHBOURS = ['白樺', '青空', '山彦', '銀嶺', '北斗', '朝霧'].map((word, at) =>
  inn(`旅館${word}`, 901 + at, `http://neighbour${at}.example/`),
);

/** The neighbours' sites, and two independent lists that carry them and the given inns. */
export const listedTwice = (...inns: Inn[]): Pages => ({
  ...Object.assign({}, ...NEIGHBOURS.map((each) => ownSite(each))),
  ...listSite('board.example', [...NEIGHBOURS, ...inns]),
  ...listSite('guide.example', [...inns, ...NEIGHBOURS.slice(1)]),
});

export function linkFarm(size: number, targets: Inn[], { ring = false } = {}): Pages {
  const host = (at: number) => `http://farm${at % size}.example/`;
  const body = (at: number) =>
    targets.map(({ name, home, phone }) => `<p>${link(home, name)} TEL ${phone}</p>`).join('') +
    (ring ? link(host(at + 1), 'リンク集') : '');
  return Object.fromEntries(
    Array.from({ length: size }, (_, at) => [
      host(at),
      html('おすすめの宿', `<h1>宿泊におすすめ</h1>${body(at)}`),
    ]),
  );
}

const summaries = new Map<string, PageSummary>();

export function summarise(url: string, markup: string) {
  const page = summaries.has(url + markup) ? null : pageFromHtml(markup, url);
  if (page) summaries.set(url + markup, summarisePage(analysePage(page, lodgingProfile)));
  return summaries.get(url + markup) as PageSummary;
}

/** A directory in memory that has seen the pages. */
export function directoryOf(...sites: Pages[]) {
  const db = new Database(':memory:');
  migrate(db);
  const add = (...more: Pages[]) => {
    for (const [url, markup] of more.flatMap((pages) => Object.entries(pages))) {
      if (markup.startsWith('http')) addRedirect(db, url, markup);
      else addPageSummary(db, summarise(url, markup));
    }
    refreshDirectory(db);
  };
  add(...sites);
  const all = () => (refreshDirectory(db), listEstablishments(db));
  /** The entries that are not the neighbours'. */
  const entries = () => all().filter(({ name }) => !NEIGHBOURS.some((each) => each.name === name));
  return {
    db,
    add,
    all,
    entries,
    answers: () => entries().map(({ name, officialUrl, confirmed }) => [name, officialUrl, confirmed]),
    check(url: string, pages: Pages | string, labels: LabelSummary[] = []) {
      const page = pageFromHtml(typeof pages === 'string' ? pages : (pages[url] ?? ''), url);
      return verdictFor(page, {
        establishments: (keys) => findEstablishments(db, keys),
        labels: () => labels,
      });
    },
  };
}
