import * as v from 'valibot';
import { EstablishmentSchema } from '../establishment.ts';
import { LabelSchema, LabelSummarySchema } from '../label.ts';
import { ModelSnapshotSchema } from '../model.ts';
import type { RouteTable } from './route.ts';

const DeltaSchema = v.object({
  storeId: v.string(),
  /**
   * The browser's cursor belongs to another history, so this delta starts from nothing. The browser drops
   * its synced directory and pushes all its labels again.
   */
  reset: v.boolean(),
  /** The next pull's `since`. */
  revision: v.number(),
  more: v.boolean(),
  labels: v.array(LabelSummarySchema),
  /** Null stands for a removal, here and below. */
  models: v.array(v.object({ name: v.string(), snapshot: v.nullable(ModelSnapshotSchema) })),
  establishments: v.array(v.object({ id: v.string(), establishment: v.nullable(EstablishmentSchema) })),
});

export type Delta = v.InferOutput<typeof DeltaSchema>;

export const syncRoutes = {
  /** Safe to repeat. It answers once the models hold the labels, so the next pull brings them. */
  'sync/push': {
    request: v.object({ labels: v.array(LabelSchema) }),
    response: v.object({ storeId: v.string() }),
  },
  'sync/pull': {
    request: v.object({ storeId: v.nullable(v.string()), since: v.pipe(v.number(), v.minValue(0)) }),
    response: DeltaSchema,
  },
} satisfies RouteTable;
