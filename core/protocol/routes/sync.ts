import * as v from 'valibot';
import { EstablishmentSchema } from '../establishment.ts';
import { LabelSchema, LabelSummarySchema } from '../label.ts';
import { ModelSnapshotSchema } from '../model.ts';
import type { RouteTable } from './route.ts';

/** How the companion's list of entries differs from those that decide verdicts. It comes whole. */
const ListingSchema = v.object({
  /** The ids of entries that it leaves out: strays, and those that the published method's answers stand in for. */
  unlisted: v.array(v.string()),
  /** Hidden entries, and the published method's answers. They have no keys. */
  listedOnly: v.array(EstablishmentSchema),
});

const DeltaSchema = v.object({
  storeId: v.string(),
  /**
   * The browser's cursor belongs to another history, so this delta starts from nothing. The browser drops
   * its synced directory and pushes all its labels and corrections again.
   */
  reset: v.boolean(),
  /** The next pull's `since`. */
  revision: v.number(),
  more: v.boolean(),
  labels: v.array(LabelSummarySchema),
  /** Null stands for a removal, here and below. */
  models: v.array(v.object({ name: v.string(), snapshot: v.nullable(ModelSnapshotSchema) })),
  establishments: v.array(v.object({ id: v.string(), establishment: v.nullable(EstablishmentSchema) })),
  /** In the last delta, for a browser whose `listedAt` is not this `revision`. */
  listing: v.optional(ListingSchema),
  /** The time of an erase, which the browser is to follow. It comes until a pull has it as `followedErase`. */
  erasedAt: v.optional(v.number()),
});

export type Delta = v.InferOutput<typeof DeltaSchema>;

export const syncRoutes = {
  /** Safe to repeat. It answers once the models hold the labels, so the next pull brings them. */
  'sync/push': {
    request: v.object({
      labels: v.array(LabelSchema),
      /** After a reset: entries with their `correction`, whose ids this companion may not know. */
      corrected: v.optional(v.array(EstablishmentSchema)),
    }),
    response: v.object({ storeId: v.string() }),
  },
  'sync/pull': {
    request: v.object({
      storeId: v.nullable(v.string()),
      since: v.pipe(v.number(), v.minValue(0)),
      /** The revision of the `listing` that the browser has, or null. Without this field none is sent. */
      listedAt: v.nullish(v.number()),
      followedErase: v.optional(v.number()),
    }),
    response: DeltaSchema,
  },
} satisfies RouteTable;
