import { searxng } from '../../support/searxng.ts';
import { handlerFor, serveWeb, type Answer, type Handler } from '../../support/web.ts';

export interface Inn {
  name: string;
  url: string;
  phone: string;
  address: string;
}

const inn = (name: string, url: string, phone: string, lot: number): Inn => ({
  name,
  url,
  phone,
  address: `北海道虻田郡雪代町字山田${lot}-1`,
});

export const inns = {
  indexed: inn('ホテル白樺', 'http://shirakaba.example/', '0136-22-0110', 10),
  innerPhone: inn('ペンション木の実', 'http://konomi.example/', '0136-22-0120', 20),
  framed: inn('民宿やまびこ', 'http://isp.example/~yamabiko/', '0136-22-0130', 30),
  otherExchange: inn('旅館月見', 'http://tsukimi.example/', '0136-23-0140', 40),
  mobile: inn('ロッジ雷鳥', 'http://raicho.example/', '090-1234-5678', 50),
};

export const link = (url: string, text: string) => `<a href="${url}">${text}</a>`;
export const html = (title: string, body: string) =>
  `<!doctype html><html lang="ja"><title>${title}</title><body>${body}</body></html>`;

const contact = ({ address, phone }: Inn) => `<p>住所 ${address}</p><p>TEL ${phone}</p>`;

export function homePage(each: Inn, withContact = true) {
  const menu = [link(each.url, 'ホーム'), link('rooms.html', '客室'), link('access.html', 'アクセス')].join(
    ' ',
  );
  return html(
    `${each.name}【公式サイト】`,
    `<nav>${menu}</nav><h1>${each.name}</h1>
     <p>${each.name}へようこそ。当館は全室から山が見えます。ご宿泊は1泊2食、チェックインは15時です。</p>
     <footer>${withContact ? contact(each) : ''}<p>Copyright © ${each.name}</p></footer>`,
  );
}

function ownSite(each: Inn): Record<string, string> {
  const access = {
    [`${each.url}access.html`]: html(`アクセス | ${each.name}`, link(each.url, each.name) + contact(each)),
  };
  if (each !== inns.framed) return { [each.url]: homePage(each, each !== inns.innerPhone), ...access };
  const frames = `<title>${each.name}</title><frameset><frame src="main.html"></frameset>`;
  return { [each.url]: frames, [`${each.url}main.html`]: homePage(each), ...access };
}

export function listPage(publisher: string, listed: Inn[], more = '') {
  const rows = listed.map(
    (each) => `<li>${link(each.url, each.name)} ${each.address} TEL ${each.phone}</li>`,
  );
  return html(
    `雪代町の宿泊施設一覧 | ${publisher}`,
    `<h1>雪代町の宿泊施設</h1><ul>${rows.join('')}</ul>${more}`,
  );
}

/** Every page of it leads to twenty more, about hotels elsewhere. */
const endlessPortal: Handler = ({ path }) => {
  const id = Number(/\d+/.exec(path)?.[0] ?? 0);
  const others = Array.from({ length: 20 }, (_, at) => link(`/hotel/${id * 20 + at + 1}`, `ホテル東${at}`));
  return html(
    `ホテル東${id}の宿泊予約 | 旅ネット`,
    `<p>東京都港区芝${id}-1 TEL 03-3456-7890 客室 朝食</p>${others.join('')}`,
  );
};

export const SEARCH = 'http://search.example';

/** Five inns, of which the search engine knows two, with a tourist board, a guide and a national portal. */
export async function serveVillage() {
  const { indexed, innerPhone, framed, otherExchange, mobile } = inns;
  const pages: Record<string, Answer | Handler> = {
    ...Object.assign({}, ...Object.values(inns).map(ownSite)),
    'http://kanko.example/stay/': listPage(
      '雪代町観光協会',
      [indexed, otherExchange],
      link('?page=2', '次へ'),
    ),
    'http://kanko.example/stay/?page=2': listPage('雪代町観光協会', [innerPhone, framed]),
    'http://guide.example/yukishiro': listPage('北の旅ガイド', [indexed, innerPhone, otherExchange]),
    'http://portal.example/shirakaba': html(
      `${indexed.name}の宿泊予約・口コミ | 旅ネット`,
      `<h1>${indexed.name}</h1>${contact(indexed)}${link('/hotel/1', '人気のホテル')}`,
    ),
  };
  const known = [indexed.url, mobile.url, 'http://kanko.example/stay/', 'http://portal.example/shirakaba'];
  pages[`${SEARCH}/search`] = searxng([
    ...known.map((url) => ({ url, html: pages[url] as string })),
    { url: 'http://guide.example/yukishiro', text: innerPhone.name },
  ]);
  const listed = handlerFor(pages);
  const web = await serveWeb(
    async (request, response) =>
      (await listed(request, response)) ??
      (request.url.startsWith('http://portal.example/hotel/') ? endlessPortal(request, response) : undefined),
  );
  return { ...web, pages };
}
