import * as v from 'valibot';
import { EstablishmentSchema } from '../establishment.ts';
import type { RouteTable } from './route.ts';
import { DirectoryFilterSchema } from './directory.ts';

/** One row of a member list. */
const MemberSchema = v.object({
  line: v.number(),
  name: v.nullable(v.string()),
  phones: v.array(v.string()),
  address: v.nullable(v.string()),
  website: v.nullable(v.string()),
});

const ReconciledSchema = v.object({
  member: MemberSchema,
  status: v.picklist(['found', 'differs', 'missing']),
  establishment: v.nullable(EstablishmentSchema),
  differences: v.array(
    v.object({
      field: v.picklist(['name', 'phones', 'address', 'officialUrl']),
      listed: v.string(),
      found: v.nullable(v.string()),
    }),
  ),
});

export type Member = v.InferOutput<typeof MemberSchema>;
export type Reconciled = v.InferOutput<typeof ReconciledSchema>;

/** The file's bytes, so that the companion can find its encoding. `country` reads national phone numbers. */
const upload = { base64: v.string(), country: v.optional(v.string()), profile: v.optional(v.string()) };
/** Cells that could not be read, each with its line. */
const problems = v.array(v.string());

export const exportRoutes = {
  'directory/export': {
    request: v.object({
      ...DirectoryFilterSchema.entries,
      format: v.picklist(['json', 'csv', 'html', 'geojson']),
      withoutOsm: v.optional(v.boolean()),
    }),
    response: v.object({ text: v.string(), mediaType: v.string(), extension: v.string() }),
  },
  /** Takes a JSON, GeoJSON or CSV export. */
  'directory/import': { request: v.object(upload), response: v.object({ imported: v.number(), problems }) },
  /** Takes a member list in CSV, and changes nothing. */
  'directory/reconcile': {
    request: v.object({ ...upload, region: v.optional(v.string()) }),
    response: v.object({ results: v.array(ReconciledSchema), problems }),
  },
} satisfies RouteTable;
