import { judgePage, type JudgeOptions } from '../../core/verdict/page/judge.ts';
import { decideVerdict, lookupKeys } from '../../core/verdict/verdict-for.ts';
import type { Page } from '../../core/protocol/page.ts';
import type { Verdict } from '../../core/protocol/verdict.ts';
import { findEstablishments } from '../directory/queries.ts';
import { lodgingLabels } from '../models/labels.ts';
import { readLodgingModel } from '../models/models.ts';
import type { Database } from '../store/database.ts';

export type Checker = (page: Page) => Verdict;

/** Judges pages as the badge does: with the directory and the labels, where there is a database. */
export function createChecker(db: Database | null, options: Omit<JudgeOptions, 'model'>): Checker {
  const profileName = options.profile?.name ?? 'lodging';
  const model = db ? readLodgingModel(db) : undefined;
  const labels = db && profileName === 'lodging' ? lodgingLabels(db) : [];
  return (page) => {
    const judgement = judgePage(page, { ...options, model });
    const found = db ? findEstablishments(db, lookupKeys(page, judgement)) : [];
    const establishments = found.filter((establishment) => establishment.profile === profileName);
    return decideVerdict({ page, judgement, establishments, labels });
  };
}
