import { readFileSync } from 'node:fs';
import { decodeText } from '../../companion/decode.ts';
import { hash32 } from '../../core/hash.ts';
import { pageFromHtml } from '../../core/page/from-html.ts';
import type { Page } from '../../core/protocol/page.ts';
import type { VerdictKind } from '../../core/protocol/verdict.ts';
import { specimens } from '../../test/core/verdict/specimens.ts';
import { dataPath, readDataLines } from '../data.ts';

interface Row {
  label: VerdictKind;
  path: string;
  url: string;
  site: string;
  group: string;
  lang: string;
  name: string | null;
  phone: string | null;
  /** Among `other`: `hard-negative` for a look-alike, `ordinary` for a broad sample of the web. */
  kind?: string;
}

export interface SamplePage extends Omit<Row, 'path'> {
  page: Page;
  bytes: number;
  /** A site's pages of one label weigh 1 together. */
  weight: number;
}

/** These groups are for reporting alone. Choose no signal or threshold from their pages. */
export const isSetAside = ({ group }: { group: string }): boolean => hash32(`a third ${group}`) % 3 === 0;

export function readSample(): SamplePage[] {
  const rows = readDataLines<Row>('lodging', 'pages.jsonl');
  return rows.map((row) => {
    const bytes = readFileSync(dataPath('lodging', row.path));
    const siblings = rows.filter((other) => other.site === row.site && other.label === row.label);
    return {
      ...row,
      page: pageFromHtml(decodeText(bytes), row.url),
      bytes: bytes.length,
      weight: 1 / siblings.length,
    };
  });
}

/** The tests' specimens stand in for the kinds of page that the real sample lacks. They are trained on, never scored. */
export const inventedPages = (): SamplePage[] =>
  specimens.map(({ what, url, html, kind, name = null }) => ({
    label: kind,
    url,
    site: what,
    group: what,
    lang: '',
    name,
    phone: null,
    page: pageFromHtml(html, url),
    bytes: html.length,
    weight: 1,
  }));
