import type { Page } from '../../core/protocol/page.ts';
import type { Verdict } from '../../core/protocol/verdict.ts';
import { verdictFor, type VerdictOptions, type VerdictStore } from '../../core/verdict/verdict-for.ts';
import { findEstablishments } from '../directory/queries.ts';
import { lodgingLabels } from '../models/labels.ts';
import { readLodgingModel } from '../models/models.ts';
import type { Database } from '../store/database.ts';

export type Checker = (page: Page) => Promise<Verdict>;

/** Judges pages as the badge does: with the directory and the labels, where there is a database. */
export function createChecker(db: Database | null, options: Omit<VerdictOptions, 'model'> = {}): Checker {
  const model = db ? readLodgingModel(db) : undefined;
  const labels = db ? lodgingLabels(db) : [];
  const store: VerdictStore = {
    establishments: (keys) => (db ? findEstablishments(db, keys) : []),
    labels: () => labels,
  };
  return (page) => verdictFor(page, store, { ...options, model });
}
