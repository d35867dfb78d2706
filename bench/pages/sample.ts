import { readFileSync } from 'node:fs';
import { decodeText } from '../../companion/decode.ts';
import { hash32 } from '../../core/hash.ts';
import { fitAdjustments } from './fit-adjustments.ts';
import { LODGING_MODEL_VERSION, type LodgingModel } from '../../core/verdict/page/lodging-model.ts';
import { measure, type ByQuestion, type Values } from '../../core/verdict/page/questions.ts';
import { analysePage } from '../../core/verdict/analysis/analyse-page.ts';
import { lodgingProfile } from '../../core/profiles/profiles.ts';
import { pageFromHtml } from '../../core/page/from-html.ts';
import type { Page } from '../../core/protocol/page.ts';
import type { VerdictKind } from '../../core/protocol/verdict.ts';
import { dataPath, readDataLines } from '../data.ts';

interface Row {
  label: VerdictKind;
  path: string;
  url: string;
  site: string;
  group: string;
  name: string | null;
  phone: string | null;
}

export interface SamplePage extends Row {
  page: Page;
  bytes: number;
  measured: ByQuestion<Values>;
  /** A site's pages of one label weigh 1 together. */
  weight: number;
}

/** No signal or threshold was chosen from these groups' pages. Keep it so: do not read them. */
export const isSetAside = ({ group }: { group: string }): boolean => hash32(`set aside ${group}`) % 100 < 18;

export function readSample(): SamplePage[] {
  const rows = readDataLines<Row>('lodging', 'pages.jsonl');
  return rows.map((row) => {
    const bytes = readFileSync(dataPath('lodging', row.path));
    const siblings = rows.filter((other) => other.site === row.site && other.label === row.label);
    const page = pageFromHtml(decodeText(bytes), row.url);
    const measured = measure(analysePage(page, lodgingProfile));
    return { ...row, page, measured, bytes: bytes.length, weight: 1 / siblings.length };
  });
}

/** Weights by signal name and nothing else, so that no name, host or number of a site is kept. */
export function trainOn(pages: SamplePage[]): LodgingModel {
  const examples = pages.map(({ measured, label, weight }) => ({ measured, kind: label, weight }));
  return { version: LODGING_MODEL_VERSION, adjustments: fitAdjustments(examples), lessons: [] };
}
