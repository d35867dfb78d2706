import * as v from 'valibot';
import { CorrectionSchema, EstablishmentSchema } from '../establishment.ts';
import { paging, type RouteTable } from './route.ts';

export const DIRECTORY_STATUSES = [
  'confirmed',
  'likely',
  'no-site',
  'changed',
  'corrected',
  'hidden',
] as const;

export const DirectoryFilterSchema = v.object({
  /** An area code, a place name, a country code, or `all` to include what lies outside the collected regions. */
  region: v.optional(v.string()),
  profile: v.optional(v.string()),
  /** Part of a name, phone, address or site. */
  query: v.optional(v.string()),
  status: v.optional(v.picklist(DIRECTORY_STATUSES)),
});

export type DirectoryFilter = v.InferOutput<typeof DirectoryFilterSchema>;

const byId = v.object({ id: v.string() });
/** Null when the entry rested on the user's word alone and went with it. */
const entry = v.object({ establishment: v.nullable(EstablishmentSchema) });

export const directoryRoutes = {
  'directory/list': {
    request: v.object({ ...DirectoryFilterSchema.entries, ...paging }),
    response: v.object({ total: v.number(), establishments: v.array(EstablishmentSchema) }),
  },
  'directory/get': { request: byId, response: entry },
  /** The given fields are added to the entry's earlier correction. */
  'directory/correct': {
    request: v.object({ id: v.string(), correction: CorrectionSchema }),
    response: entry,
  },
  'directory/undo-correction': { request: byId, response: entry },
} satisfies RouteTable;
