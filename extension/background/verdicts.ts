import { verdictFor } from '../../core/verdict/verdict-for.ts';
import type { LabelSummary } from '../../core/protocol/label.ts';
import type { Page } from '../../core/protocol/page.ts';
import type { Verdict } from '../../core/protocol/verdict.ts';
import { findEstablishments } from '../store/directory.ts';
import { labelsNear } from '../store/labels.ts';
import { lodgingModel } from './lodging-model.ts';

/** It only reads: no trace of the page is stored or sent. `labels` stand in for the stored ones. */
export async function verdictOf(page: Page, labels?: LabelSummary[]): Promise<Verdict> {
  return verdictFor(
    page,
    { establishments: findEstablishments, labels: (url) => labels ?? labelsNear(url) },
    { model: await lodgingModel() },
  );
}
