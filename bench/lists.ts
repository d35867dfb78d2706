// The popup's list: how many lodgings are read from real lists, and whether names alone find the right entries.
// `--names` prints what was read.
import { readFileSync } from 'node:fs';
import { escapeUTF8 } from 'entities/escape';
import { decodeText } from '../companion/decode.ts';
import { importRecords } from '../companion/directory/import.ts';
import { findEstablishments } from '../companion/directory/queries.ts';
import { listedLodgings } from '../core/directory/lists/listed-lodgings.ts';
import { matchListed } from '../core/directory/lists/match-listed.ts';
import { groupBy, present, sum } from '../core/lists.ts';
import { pageFromHtml } from '../core/page/from-html.ts';
import { lodgingProfile } from '../core/profiles/profiles.ts';
import type { Establishment } from '../core/protocol/establishment.ts';
import type { Page } from '../core/protocol/page.ts';
import { hostOf } from '../core/sites/known-hosts.ts';
import { analysePage } from '../core/verdict/analysis/analyse-page.ts';
import { judgeAnalysis } from '../core/verdict/page/judge.ts';
import { dataPath, readDataLines } from './data.ts';
import { emptyDatabase } from './records/directory.ts';
import { PARIS_MAP, readPlaces, readPortalRecords, type PortalRecord } from './records/places.ts';

/** The portals' addresses of a lodging's page. They give a count that owes nothing to the reader. */
const LODGING_PAGE =
  /booking\.com\/hotel\/\w\w\/[^.?]+|airbnb\.\w+\/rooms\/\d+|ikyu\.com\/\d{8}|yeogi\.com\/[\w-]+\/\d+|yanolja\.com\/(?:motel|hotel|pension|guest-?house)\/\d+/;
const RESULTS_A_PAGE = 25;

const db = emptyDatabase();
for (const map of [PARIS_MAP, 'tokyo-osm.geojson']) await importRecords(db, await readPlaces(map));

async function popupOn(page: Page) {
  const seen = analysePage(page, lodgingProfile);
  const lodgings = listedLodgings(seen);
  const entries = await matchListed(lodgings, seen, {
    establishments: (keys) => findEstablishments(db, keys),
  });
  return { verdict: judgeAnalysis(seen).kind, lodgings, entries };
}

const rows = readDataLines<{ label: string; path: string; url: string }>('lodging', 'pages.jsonl');
const lists = [];
for (const { path, url } of rows.filter(({ label }) => label === 'list')) {
  const page = pageFromHtml(decodeText(readFileSync(dataPath('lodging', path))), url);
  const { verdict, lodgings, entries } = await popupOn(page);
  const links = page.links.filter(({ region }) => region === 'main');
  const linked = new Set(present(links.map((link) => LODGING_PAGE.exec(link.url)?.[0]))).size;
  lists.push({
    host: hostOf(url),
    verdict,
    linked,
    read: lodgings.length,
    inParisOrTokyo: present(entries).length,
  });
  if (!process.argv.includes('--names')) continue;
  const names = lodgings.map(({ name }, at) => (entries[at] ? `${name} => ${entries[at].name}` : name));
  console.log(`${url}\n  ${names.join(' | ')}`);
}
console.table(lists);
const results = lists.filter(({ linked }) => linked >= 10);
const total = (key: 'read' | 'linked', of: typeof results): number => sum(of.map((list) => list[key]));
console.log(
  `${results.length} pages of results link to ${total('linked', results)} lodgings, and ${total('read', results)} names are read.`,
  `All ${lists.length} lists: ${total('read', lists)} names, on ${lists.filter(({ read }) => read > 0).length} pages.`,
);

function resultsPage(town: string, records: PortalRecord[]): Page {
  const cards = records.map(
    ({ id, name }) => `<div><h3><a href="/hotel/${id}">${escapeUTF8(name)}</a></h3><p>8.4</p></div>`,
  );
  return pageFromHtml(`<title>Hotels in ${town}</title>${cards.join('')}`, 'https://portal.example/results');
}

const isRight = ({ evidence }: Establishment, truth: string[]): boolean =>
  truth.some((id) => evidence.some(({ from }) => from?.endsWith(`/${id}`)));

console.log(
  `\nPortals' real names with no address or position, ${RESULTS_A_PAGE} to a page, against the two maps:`,
);
const labelled = readPortalRecords().filter(({ truth }) => truth);
const cities = [];
for (const [city, records] of groupBy(labelled, (record) => [record.city])) {
  const counts = {
    city,
    names: records.length,
    onMap: records.filter(({ truth }) => truth?.length).length,
    right: 0,
    wrong: 0,
  };
  for (let from = 0; from < records.length; from += RESULTS_A_PAGE) {
    const shown = records.slice(from, from + RESULTS_A_PAGE);
    const { lodgings, entries } = await popupOn(
      resultsPage(
        city.replace(/^./, (letter) => letter.toUpperCase()),
        shown,
      ),
    );
    for (const [at, entry] of entries.entries()) {
      const truth = shown.find(({ name }) => name.includes(lodgings[at]!.name))?.truth ?? [];
      if (
        process.argv.includes('--names') &&
        (entry || truth.length > 0) &&
        !(entry && isRight(entry, truth))
      )
        console.log(`  ${lodgings[at]!.name} => ${entry?.name ?? 'none'}`);
      if (entry) counts[isRight(entry, truth) ? 'right' : 'wrong']++;
    }
  }
  cities.push(counts);
}
console.table(cities);
