import { scenery } from './scenery.ts';

const STYLE = `
*{box-sizing:border-box}body{margin:0;font:16px/1.7 system-ui,sans-serif;color:#26282d;background:#fbfaf7;--ink:hsl(var(--hue) 48% 30%)}
a{color:var(--ink)}h1,h2,h3,.brand{font-family:Georgia,"Noto Serif CJK JP","Yu Mincho",serif;font-weight:500;line-height:1.3}
header,footer,main,.hero div{padding-inline:max(24px,50% - 510px)}main{padding-block:28px 56px;min-height:45vh}
header{display:flex;flex-wrap:wrap;gap:8px 32px;align-items:center;justify-content:space-between;padding-block:18px;background:#fff;border-bottom:1px solid #e7e4dd}
header a{text-decoration:none}.brand{font-size:23px;letter-spacing:.04em}nav{display:flex;flex-wrap:wrap;gap:26px;font-size:15px}
footer{padding-block:32px;font-size:14px;color:#e6e6ea;background:hsl(var(--hue) 30% 16%)}footer a{color:inherit}footer p{margin:4px 0}
.scenery{display:block;width:100%;height:170px}.hero{position:relative;color:#fff}.hero .scenery{height:400px}
.hero div{position:absolute;inset:64px 0 auto;text-shadow:0 1px 14px #0007}.hero h1{margin:0;font-size:46px}.hero p{margin:8px 0;font-size:20px}
.cards{display:grid;grid-template-columns:repeat(auto-fill,minmax(280px,1fr));gap:22px;padding:0;margin:24px 0;list-style:none}
.card{overflow:hidden;padding-bottom:12px;background:#fff;border:1px solid #e7e4dd;border-radius:10px}.card>:not(svg){margin:10px 18px}.card h3{margin-top:16px}.card p{font-size:15px}
.button{display:inline-block;padding:10px 26px;border:0;border-radius:6px;font:inherit;color:#fff;background:var(--ink);text-decoration:none}
.score{padding:4px 9px;border-radius:6px;color:#fff;background:var(--ink);font-weight:700}.quiet{color:#62656d;font-size:14px}
table{width:100%;margin:20px 0;border-collapse:collapse;background:#fff}th,td{padding:12px 16px;border:1px solid #e7e4dd;text-align:left}
input{margin:0 16px 0 6px;padding:8px;font:inherit}main>p,article{max-width:46em}code{padding:2px 6px;border-radius:4px;background:#eeece6}
.cards:not(:has(svg)){grid-template-columns:repeat(auto-fit,minmax(220px,1fr))}
.portal header{background:hsl(var(--hue) 70% 28%)}.portal header a{color:#fff}.portal :is(h1,h2,h3,.brand){font-family:inherit;font-weight:700}.portal main>.scenery{height:260px;border-radius:10px}
`;

export interface Site {
  name: string;
  home: string;
  language: 'ja' | 'en';
  hue: number;
  /** Pairs of text and URL. */
  menu: [string, string][];
  footer: string;
  look?: 'portal';
  charset?: string;
}

export interface Content {
  title: string;
  body: string;
  hero?: [heading: string, line: string];
  structuredData?: object;
}

export const link = (text: string, url: string): string => `<a href="${url}">${text}</a>`;

export const cards = (items: string[]): string =>
  `<ul class="cards">${items.map((item) => `<li class="card">${item}</li>`).join('\n')}</ul>`;

export const facts = (rows: [string, string][]): string =>
  `<table>${rows.map(([name, value]) => `<tr><th>${name}</th><td>${value}</td></tr>`).join('')}</table>`;

/** All text here is the town's own, so nothing is escaped. */
export function render(site: Site, { title, body, hero, structuredData }: Content): string {
  const data = structuredData && JSON.stringify({ '@context': 'https://schema.org', ...structuredData });
  return `<!doctype html>
<html lang="${site.language}"><head><meta charset="${site.charset ?? 'utf-8'}"><meta name="viewport" content="width=device-width,initial-scale=1">
<title>${title}</title><link rel="icon" href="data:,"><style>${STYLE}</style>${data ? `<script type="application/ld+json">${data}</script>` : ''}</head>
<body class="${site.look ?? ''}" style="--hue:${site.hue}">
<header><a class="brand" href="${site.home}">${site.name}</a><nav>${site.menu.map((item) => link(...item)).join(' ')}</nav></header>
${hero ? `<section class="hero">${scenery(site.hue)}<div><h1>${hero[0]}</h1><p>${hero[1]}</p></div></section>` : ''}
<main>${body}</main>
<footer>${site.footer}</footer></body></html>`;
}
