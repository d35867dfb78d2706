import { decodeXML } from 'entities/decode';
import { parseJson } from '../../sources/common/reply.ts';
import { isObject, type JsonFile } from './json.ts';

/** The entries of the page that `noren directory --format html` writes. Null for any other text. */
export function readHtmlExport(text: string): JsonFile | null {
  if (!/^\s*<!doctype html>[^]{0,600}<title>Directory of official sites</i.test(text)) return null;
  const rows = text.split('<tr data-search=').slice(1);
  return {
    items: rows.map((row, at) => ({ line: at + 1, value: entryOf(row) })),
    unit: 'entry',
    remarks: [],
  };
}

/** The first release wrote no `data-entry`, and so no id and no position. */
function entryOf(row: string): Record<string, unknown> {
  const all = (pattern: RegExp): string[] =>
    [...row.matchAll(pattern)].map(([, text = '']) => decodeXML(text));
  const [data = ''] = all(/ data-entry="([^"]*)"/g);
  const [name] = all(/<th scope="row">([^<]*)/g);
  const unseen = parseJson(data);
  return {
    name: name === 'Name unknown' ? null : name,
    phones: all(/<a href="tel:([^"]*)"/g),
    address: all(/<br><small>([^<]*)<\/small><\/th>/g)[0] || null,
    officialUrl: all(/<td><a href="([^"]*)"/g)[0] ?? null,
    confirmed: row.includes('<small class="confirmed">'),
    checkedAt: all(/<summary>Checked ([^<]*)/g)[0],
    evidence: all(/<details>(.*?)<\/details>/g).join(),
    ...(isObject(unseen) && unseen),
  };
}
