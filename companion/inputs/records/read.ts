import * as v from 'valibot';
import { UserError } from '../../../core/errors.ts';
import { cleanUrl } from '../../../core/page/url.ts';
import {
  OverpassAnswerSchema,
  trustedElements,
  type Element,
} from '../../../core/sources/overpass/elements.ts';
import { decodeText } from '../../decode.ts';
import { parseBookmarks } from '../bookmarks.ts';
import type { Input } from '../open.ts';
import { parseUrlList, urlsInJson, type UrlList } from '../url-list.ts';
import { parseRecordTable, type RecordTable } from './rows.ts';

/** What a file says of establishments: their addresses alone, rows, or a map's elements. */
export type Records =
  | ({ kind: 'urls' } & UrlList)
  | ({ kind: 'table' } & RecordTable)
  | { kind: 'overpass'; elements: Element[] };

const REFUSED: [RegExp, string][] = [
  [/^\s*(<\?xml[^>]*>\s*)?<osm\b/, 'it is OpenStreetMap XML: run the query with [out:json]'],
  [/^\s*\{[^]{0,200}"FeatureCollection"/, "it is GeoJSON: save Overpass's raw data instead"],
  [/^[^]{0,2000}"elements"/, 'it is not an Overpass answer as the server sends it: save it again'],
];

/** Throws a clause that names the cause. */
export function readRecords(input: Input, country: string | null): Records {
  if (input.format === 'json' && v.is(OverpassAnswerSchema, input.value)) {
    return { kind: 'overpass', elements: trustedElements(v.parse(OverpassAnswerSchema, input.value)) };
  }
  const text = 'text' in input ? input.text : decodeText(input.bytes);
  if (/^\s*</.test(text) && /<(a|dl)\b/i.test(text)) {
    return {
      kind: 'urls',
      urls: parseBookmarks(text).flatMap(({ url }) => cleanUrl(url) ?? []),
      problems: [],
    };
  }
  const [, cause] = REFUSED.find(([pattern]) => pattern.test(text)) ?? [];
  if (cause) throw new UserError(cause);
  if (input.format === 'json') return { kind: 'urls', urls: urlsInJson(input.value), problems: [] };
  if (/^\s*[{[]\s*$/m.test(text.slice(0, 20))) throw new UserError('its JSON is broken or cut short');
  const table = input.format === 'json-lines' ? null : tableIn(text, country);
  return table ? { kind: 'table', ...table } : { kind: 'urls', ...parseUrlList(text) };
}

/** In a URL list, a note such as "see their website" can pass for a heading. Such a list starts with an address. */
function tableIn(text: string, country: string | null): RecordTable | null {
  const [firstLine = ''] = /^[^#\s].*/m.exec(text) ?? [];
  return parseUrlList(firstLine).urls.length > 0 ? null : parseRecordTable(text, country);
}
