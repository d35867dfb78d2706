import type { Upload } from '../../core/protocol/routes/models.ts';
import { defineJob } from '../runs/job.ts';

type Model = { model: string };
type Training = Model & { files: Upload[]; className?: string };
type Import = Partial<Model> & { text: string; replace: boolean };

export const trainJob = defineJob('train', async (input: Training, { db, report }) =>
  (await import('./uploads.ts')).trainFromUploads(db, input, report),
);

export const evaluateJob = defineJob('evaluate', async (input: Model & { folds: number }, { db, report }) =>
  (await import('./evaluation.ts')).evaluateOwnLabels(db, input.model, input.folds, report),
);

export const suggestJob = defineJob('suggest', async (input: Model & { limit: number }, { db, report }) =>
  (await import('./suggest.ts')).suggestPages(db, input.model, input.limit, report),
);

export const exportJob = defineJob('export', async (input: Model & { withLabels: boolean }, { db }) =>
  (await import('./exchange.ts')).exportModel(db, input.model, input.withLabels),
);

export const importJob = defineJob('import', async ({ text, ...options }: Import, { db }) =>
  (await import('./exchange.ts')).importModel(db, text, options),
);
