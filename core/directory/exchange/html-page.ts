import { escapeUTF8 } from 'entities/escape';
import { present } from '../../lists.ts';
import { nationalForm } from '../../page/phones/read-number.ts';
import { parseWebUrl } from '../../page/url.ts';
import { creditsOf, statusOf, type ExportedEntry } from './entry.ts';

const STYLE = `
:root { color-scheme: light dark; --ink: #1d2433; --soft: #566076; --line: #d9dce4; --paper: #fbfaf7; --link: #23479b; --good: #17663f }
@media (prefers-color-scheme: dark) {
  :root { --ink: #e8eaf0; --soft: #a4acbe; --line: #363c4b; --paper: #171a22; --link: #9db8ff; --good: #7bd6a4 }
}
body { font: 15px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper); max-width: 76rem; margin: 2rem auto; padding: 0 1rem }
a { color: var(--link); overflow-wrap: anywhere }
input { font: inherit; padding: .5rem .75rem; width: min(26rem, 90%); margin: 0 .75rem 0 .5rem }
table { border-collapse: collapse; width: 100%; margin: 1rem 0 }
th, td { text-align: start; vertical-align: top; padding: .6rem .75rem .6rem 0; border-bottom: 1px solid var(--line) }
thead th, small, footer, output, summary { color: var(--soft); font-weight: normal }
td:last-child { width: 30% }
summary { cursor: pointer }
ul { margin: .25rem 0; padding-left: 1.1rem }
.phones { white-space: nowrap }
.confirmed { color: var(--good); font-weight: 600 }
.confirmed::before { content: "✓ " }
@media (max-width: 44rem) {
  thead { display: none }
  tr:not([hidden]), th, td, td:last-child { display: block; width: auto; border: 0; padding: .1rem 0 }
  tr:not([hidden]) { border-bottom: 1px solid var(--line); padding: .6rem 0 }
}`;

const SCRIPT = String.raw`
const fold = (text) => text.normalize('NFKD').toLowerCase().replace(/ı/g, 'i').replace(/[\u0300-\u036f()-]|(?<=\d) (?=\d)/g, '');
const rows = [...document.querySelectorAll('tbody tr')].map((row) => [row, fold(row.dataset.search)]);
document.querySelector('input').addEventListener('input', (event) => {
  const words = fold(event.target.value).split(/\s+/);
  for (const [row, text] of rows) row.hidden = !words.every((word) => text.includes(word));
  document.querySelector('output').value = rows.filter(([row]) => !row.hidden).length + ' of ' + rows.length;
});`;

/** One file that needs no network: the whole directory, with a search box. */
export function directoryPage(entries: ExportedEntry[]): string {
  const credits = creditsOf(entries).map(
    ({ notice, licence, url }) => `<p>${link(url, notice)}, under ${escapeUTF8(licence)}</p>`,
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>Directory of official sites</title>
<style>${STYLE}</style>
</head>
<body>
<main>
<h1>Directory of official sites</h1>
<label>Search<input type="search" placeholder="Name, phone, address or site"></label><output>${entries.length} of ${entries.length}</output>
<table>
<thead><tr><th scope="col">Name</th><th scope="col">Phone</th><th scope="col">Official site</th><th scope="col">Evidence</th></tr></thead>
<tbody>
${entries.map(row).join('\n')}
</tbody>
</table>
</main>
<footer><p>Made with Noren. "Confirmed" rests on evidence from outside the site; "likely" on the site's own word; "listed" on one record, its page being unread.</p>${credits.join('')}</footer>
<script>${SCRIPT}</script>
</body>
</html>
`;
}

function link(url: string, text: string): string {
  return parseWebUrl(url)
    ? `<a href="${escapeUTF8(url)}" rel="noreferrer">${escapeUTF8(text)}</a>`
    : escapeUTF8(text);
}

function row(entry: ExportedEntry): string {
  const { name, phones, address, officialUrl, confirmed, checkedAt, evidence } = entry;
  const { id, aliases, profile, position, otherUrls, certainty } = entry;
  const national = phones.map(nationalForm);
  const calls = phones.map(
    (phone, at) => `<a href="tel:${escapeUTF8(phone)}">${escapeUTF8(national[at] ?? phone)}</a>`,
  );
  const site = present([officialUrl, ...otherUrls])
    .map((url) => `${link(url, url.replace(/^https?:\/\/|\/$/g, ''))}<br>`)
    .join('');
  const reasons = evidence.map(
    ({ text, from }) =>
      `<li>${escapeUTF8(text)} ${from ? link(from, parseWebUrl(from)?.host ?? from) : ''}</li>`,
  );
  const searched = [name, ...aliases, address, officialUrl, ...otherUrls, ...phones, ...national];
  // With this, the page imports as the other formats do.
  const unseen = JSON.stringify({ id, aliases, profile, position, otherUrls, certainty });
  return `<tr data-search="${escapeUTF8(searched.join(' | '))}" data-entry="${escapeUTF8(unseen)}">
<th scope="row">${escapeUTF8(name ?? 'Name unknown')}<br><small>${escapeUTF8(address ?? '')}</small></th>
<td class="phones">${calls.join('<br>')}</td>
<td>${site}<small${officialUrl && confirmed ? ' class="confirmed"' : ''}>${statusOf(entry)}</small></td>
<td><details><summary>Checked ${escapeUTF8(checkedAt.slice(0, 10))}</summary><ul>${reasons.join('')}</ul></details></td></tr>`;
}
