import { judgePage } from '../../core/verdict/page/judge.ts';
import { siteOf } from '../../core/sites/site.ts';
import { decideVerdict, lookupKeys } from '../../core/verdict/verdict-for.ts';
import { LODGING_MODEL } from '../../core/protocol/label.ts';
import type { Page } from '../../core/protocol/page.ts';
import type { Verdict } from '../../core/protocol/verdict.ts';
import { findEstablishments } from '../store/directory.ts';
import { labelsNear } from '../store/labels.ts';
import { lodgingModel } from './lodging-model.ts';
import { preferences } from './preferences.ts';

/** It only reads: no trace of the page is stored or sent. */
export async function verdictOf(page: Page): Promise<Verdict> {
  const judgement = judgePage(page, { model: await lodgingModel() });
  const [establishments, near] = await Promise.all([
    findEstablishments(lookupKeys(page, judgement)),
    labelsNear(page.url),
  ]);
  const labels = near.filter((label) => label.model === LODGING_MODEL && !label.removed);
  return decideVerdict({ page, judgement, establishments, labels });
}

export async function isPaused(url: string): Promise<boolean> {
  return (await preferences()).pausedSites.includes(siteOf(url));
}
