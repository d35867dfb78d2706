import { describe, expect, test } from 'vitest';
import { summarisePage } from '../../../../core/directory/summarise/summarise-page.ts';
import { analysePage } from '../../../../core/verdict/analysis/analyse-page.ts';
import { lodgingProfile } from '../../../../core/profiles/profiles.ts';
import { pageFromHtml } from '../../../../core/page/from-html.ts';

interface Shown {
  name: string;
  phone: string;
  address: string;
  url: string;
  site: string;
  blurb: string;
}

const towns = {
  JP: {
    title: '宿泊施設一覧',
    names: ['ペンション雪あかり', 'まつや', 'ホテル 森の音', '民宿やまびこ', '風のうた'],
    phone: (at: number) => `0136-22-014${at}`,
    e164: (at: number) => `+8113622014${at}`,
    address: (at: number) => `北海道虻田郡倶知安町山田${at + 1}-2`,
    site: '公式サイト',
    blurbs: [
      '駅に近い静かな宿',
      '手作りの朝食が自慢',
      'スキー場まで徒歩すぐ',
      '家族連れ歓迎です。',
      '源泉かけ流し',
    ],
  },
  TR: {
    title: 'Oteller ve pansiyonlar listesi',
    names: ['Işık Otel', 'Zeytin Dalı', 'Mavi Pansiyon', 'Deniz Apart', 'Begonvil Evi'],
    phone: (at: number) => `0 (252) 316 01 4${at}`,
    e164: (at: number) => `+90252316014${at}`,
    address: (at: number) => `Çarşı Mah. Atatürk Cad. No:${at + 1}, Bodrum/Muğla`,
    site: 'Web sitesi',
    blurbs: [
      'Denize yakın sakin bir otel',
      'Ev yapımı kahvaltı',
      'Plaja beş dakika',
      'Aileler için uygun.',
      'Bahçe içinde',
    ],
  },
};

const a = (url: string, text: string) => `<a href="${url}">${text}</a>`;

const shapes: Record<string, [wrapper: string, entry: (shown: Shown, at: number) => string]> = {
  'table rows': [
    'table',
    (s) => `<tr><td>${a(s.url, s.name)}</td><td>${s.address}</td><td>${s.phone}</td></tr>`,
  ],
  'numbered rows': [
    'table',
    (s, at) =>
      `<tr><td>${at + 1}</td><td>Merkez</td><td>${s.name}</td><td>${s.phone}</td><td>${a(s.url, 'HP')}</td></tr>`,
  ],
  'rows with the phone first': ['table', (s) => `<tr><td>${s.phone}</td><td>${a(s.url, s.name)}</td></tr>`],
  'two rows an entry': [
    'table',
    (s) =>
      `<tr><th>${s.name}</th></tr><tr><td>${s.address}</td><td>${s.phone}</td><td>${a(s.url, s.site)}</td></tr>`,
  ],
  'cells with breaks': [
    'table',
    (s) => `<tr><td><b>${s.name}</b><br>${s.address}<br>TEL ${s.phone}<br>${a(s.url, s.url)}</td></tr>`,
  ],
  'a table an entry': [
    'div',
    (s) =>
      `<h3>${s.name}</h3><table><tr><th>Adres</th><td>${s.address}</td></tr><tr><th>TEL</th><td>${s.phone}</td></tr><tr><th>URL</th><td>${a(s.url, s.url)}</td></tr></table>`,
  ],
  items: ['ul', (s) => `<li>${a(s.url, s.name)} ${s.address} TEL ${s.phone}</li>`],
  'items with no link text': ['ul', (s) => `<li>${s.name} ${s.address} ${s.phone} ${a(s.url, s.site)}</li>`],
  'items with dashes': [
    'ol',
    (s) => `<li><b>${s.name}</b> - ${s.blurb} - ${s.phone} - ${a(s.url, s.site)}</li>`,
  ],
  'items with brackets': ['ul', (s) => `<li>${s.name}（${s.phone}）${a(s.url, s.site)}</li>`],
  definitions: [
    'dl',
    (s) => `<dt>${a(s.url, s.name)}</dt><dd>${s.blurb}</dd><dd>${s.address}</dd><dd>Tel: ${s.phone}</dd>`,
  ],
  cards: [
    'div',
    (s) =>
      `<div class="card"><h3>${s.name}</h3><p>${s.blurb}</p><ul><li>${s.address}</li><li>☎ ${s.phone}</li><li>${a(s.url, s.site)}</li></ul></div>`,
  ],
  'plain blocks': [
    'div',
    (s) =>
      `<div><div>${s.name}</div><div>${s.blurb}</div><div>${s.phone}</div><div>${a(s.url, s.site)}</div></div>`,
  ],
  'ranked headings': [
    'article',
    (s, at) =>
      `<h2>${at + 1}. ${s.name}</h2><p>${s.blurb}</p><p>${a(s.url, s.site)}</p><p>Tel: ${s.phone}</p>`,
  ],
  'bare lines': ['p', (s) => `${a(s.url, s.name)} ${s.phone}<br>`],
  paragraphs: [
    'div',
    (s) =>
      `<p><strong>${s.name}</strong><br>${s.blurb}<br>${s.address}<br>Tel: ${s.phone}<br>${a(s.url, s.site)}</p>`,
  ],
  'links before the phone': ['div', (s) => `<p>${s.name}<br>${a(s.url, s.site)}<br>Tel: ${s.phone}</p>`],
};

describe.each(Object.entries(towns))('a list in %s', (country, town) => {
  test.each(Object.entries(shapes))('of %s', (_, [wrapper, entry]) => {
    const entries = town.names.map((name, at) =>
      entry(
        {
          name,
          phone: town.phone(at),
          address: town.address(at),
          url: `http://inn${at}.example/`,
          site: town.site,
          blurb: town.blurbs[at] ?? '',
        },
        at,
      ),
    );
    const page = pageFromHtml(
      `<title>${town.title}</title><h1>${town.title}</h1><${wrapper}>${entries.join('')}</${wrapper}>`,
      'http://board.example/stay/',
    );
    const { rows } = summarisePage(analysePage(page, lodgingProfile, country));
    expect(
      rows.map(({ name, phones, links, trade }) => [name, ...phones, ...links, trade >= 0.5].join(' ')),
    ).toEqual(town.names.map((name, at) => `${name} ${town.e164(at)} http://inn${at}.example/ true`));
  });
});
