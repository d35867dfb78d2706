import { pageFromText } from '../../core/page/from-text.ts';
import type { Judgement } from '../../core/verdict/page/judge.ts';
import { verdictFor } from '../../core/verdict/verdict-for.ts';
import type { LabelSummary } from '../../core/protocol/label.ts';
import type { Page } from '../../core/protocol/page.ts';
import type { Verdict } from '../../core/protocol/verdict.ts';
import { findEstablishments } from '../store/directory.ts';
import { labelsNear } from '../store/labels.ts';
import { lodgingModel } from './lodging-model.ts';

const SAMPLE = `Hotel Noren, a quiet inn
Rooms and rates. Check-in from 15:00, breakfast included. Book your stay.
12 High Street, Keswick CA12 5AA. Tel: +44 17687 00000
© 2026 Hotel Noren`;

let hasJudged = false;

/** A worker's first verdict opens the store and compiles the word lists. This does so while a page is loading. */
export async function warmUp(): Promise<void> {
  if (hasJudged) return;
  await verdictOf(pageFromText(SAMPLE, { url: 'https://noren.invalid/', title: 'Hotel Noren' }));
}

/** It only reads: no trace of the page is stored or sent. `labels` stand in for the stored ones. */
export async function verdictOf(
  page: Page,
  { labels, judgement }: { labels?: LabelSummary[]; judgement?: Judgement } = {},
): Promise<Verdict> {
  hasJudged = true;
  return verdictFor(
    page,
    { establishments: findEstablishments, labels: (url) => labels ?? labelsNear(url) },
    { model: await lodgingModel(), judgement },
  );
}
