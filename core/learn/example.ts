import { hash32 } from '../hash.ts';
import type { ModelSnapshot, Prediction } from '../protocol/model.ts';
import type { Page } from '../protocol/page.ts';
import { inCanonicalOrder, type Sample } from './common/calibration.ts';

export interface Example {
  page: Page;
  className: string;
}

export type Examples = Iterable<Example> | AsyncIterable<Example>;

/** What examples are taught to. Its methods wait only while a language's add-on loads. */
export interface Classifier {
  predict(page: Page): Promise<Prediction>;
  /** Takes effect at once. A later fit on all the labels does better. */
  learn(page: Page, className: string): Promise<void>;
  snapshot(): ModelSnapshot;
}

export async function inContentOrder(examples: Examples): Promise<(Example & Sample)[]> {
  const samples: (Example & Sample)[] = [];
  for await (const example of examples) {
    const { lines, title, url } = example.page;
    samples.push({ ...example, fingerprint: hash32(lines.join('\n') || title || url) });
  }
  return inCanonicalOrder(samples);
}

/** Enough to recognise a page in a list, also when it has no title. */
export function titleOf(page: Page): string {
  const title = page.title || page.lines.slice(0, 5).join(' ');
  return title.length > 120 ? `${title.slice(0, 120).replace(/\s\S{0,20}$|[\ud800-\udbff]$/, '')}…` : title;
}
