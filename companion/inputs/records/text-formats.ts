import * as v from 'valibot';
import { UserError } from '../../../core/errors.ts';
import { cleanUrl } from '../../../core/page/url.ts';
import {
  OverpassAnswerSchema,
  trustedElements,
  type Element,
} from '../../../core/sources/overpass/elements.ts';
import { parseJson } from '../../../core/sources/common/reply.ts';
import { parseBookmarks } from './bookmarks.ts';
import { parseListing, type Listing } from './listing.ts';
import { parseUrlList, urlsInJson, type UrlList } from './url-list.ts';

export type TextContent =
  | ({ format: 'urls' } & UrlList)
  | ({ format: 'table' } & Listing)
  | { format: 'overpass'; elements: Element[] };

const UNREADABLE: [RegExp, string][] = [
  [/^(PK\p{Cc}{2}|ÐÏ)/u, 'it is a spreadsheet or a zip archive: save it as CSV, or unpack it'],
  [/^(%PDF|\{\\rtf)/, 'it is a formatted document: save it as plain text'],
  [/^\s*(<\?xml[^>]*>\s*)?<osm\b/, 'it is OpenStreetMap XML: run the query with [out:json]'],
  [/^\s*\{[^]{0,200}"FeatureCollection"/, "it is GeoJSON: save Overpass's raw data instead"],
  [/^[^]{0,1000}\p{Cc}(?<![\t-\r])\p{Cc}(?<![\t-\r])/u, 'it is not a text file'],
];

/** Tells the format from the content, since people name files as they please. */
export function parseText(text: string, country: string | null): TextContent {
  const [, cause] = UNREADABLE.find(([pattern]) => pattern.test(text)) ?? [];
  if (cause) throw new UserError(cause);
  if (/^\s*</.test(text) && /<(a|dl)\b/i.test(text)) {
    return {
      format: 'urls',
      urls: parseBookmarks(text).flatMap(({ url }) => cleanUrl(url) ?? []),
      problems: [],
    };
  }
  const json = parseJson(text);
  if (v.is(OverpassAnswerSchema, json)) {
    return { format: 'overpass', elements: trustedElements(v.parse(OverpassAnswerSchema, json)) };
  }
  if (text.slice(0, 2000).includes('"elements"')) {
    throw new UserError('it is not an Overpass answer as the server sends it: save it again');
  }
  if (typeof json === 'object') return { format: 'urls', urls: urlsInJson(json), problems: [] };
  if (/^\s*[{[]\s*$/m.test(text.slice(0, 20))) throw new UserError('its JSON is broken or cut short');
  const listing = /^\s*\{/.test(text) ? null : tableIn(text, country);
  return listing ? { format: 'table', ...listing } : { format: 'urls', ...parseUrlList(text) };
}

/** A note such as "see their website" can pass for a heading, but then addresses stand above it. */
function tableIn(text: string, country: string | null): Listing | null {
  const [firstLine = ''] = /^[^#\s].*/m.exec(text) ?? [];
  return parseUrlList(firstLine).urls.length > 0 ? null : parseListing(text, country);
}
