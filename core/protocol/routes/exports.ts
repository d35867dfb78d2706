import * as v from 'valibot';
import { FileChoicesSchema } from '../columns.ts';
import { PositionSchema } from '../verdict.ts';
import { EstablishmentSchema } from '../establishment.ts';
import type { RouteTable } from './route.ts';
import { DirectoryFilterSchema } from './directory.ts';

/** One row of a member list. */
const MemberSchema = v.object({
  line: v.number(),
  sheet: v.optional(v.string()),
  name: v.nullable(v.string()),
  phones: v.array(v.string()),
  address: v.nullable(v.string()),
  position: v.nullish(PositionSchema),
  website: v.nullable(v.string()),
});

const MemberFieldSchema = v.picklist(['name', 'phones', 'address', 'officialUrl']);

const ReconciledSchema = v.object({
  member: MemberSchema,
  status: v.picklist(['found', 'differs', 'missing']),
  establishment: v.nullable(EstablishmentSchema),
  /** Where the two disagree. */
  differences: v.array(
    v.object({
      field: MemberFieldSchema,
      listed: v.string(),
      found: v.nullable(v.string()),
    }),
  ),
  /** What the list has and the entry lacks. The first release counted these among the differences. */
  additions: v.optional(v.array(v.object({ field: MemberFieldSchema, listed: v.string() }))),
  /** The list's site, when following the list would confirm a third party's page, or many lodgings'. */
  doubtedSite: v.optional(v.string()),
});

/** The counts beside `imported` tell why it is not the count of rows. The first release sent none of them. */
const ImportCountsSchema = v.object({
  /** The listed entries that the rows are part of. */
  imported: v.number(),
  /** Of those, the ones that were there before. */
  joined: v.optional(v.number()),
  /** Rows that share their entry with another row. */
  merged: v.optional(v.number()),
  /** Rows of hidden entries. */
  hidden: v.optional(v.number()),
  /** Rows that are part of no entry. */
  unplaced: v.optional(v.number()),
  /** Rows whose phone, or whose site, their entry does not take as its own. */
  phonesLeft: v.optional(v.number()),
  sitesLeft: v.optional(v.number()),
});

export type ImportCounts = v.InferOutput<typeof ImportCountsSchema>;
export type MemberField = v.InferOutput<typeof MemberFieldSchema>;
export type Member = v.InferOutput<typeof MemberSchema>;
export type Reconciled = v.InferOutput<typeof ReconciledSchema>;

/** The file's bytes, so that the companion can find its encoding. `country` reads national phone numbers. */
const upload = {
  base64: v.string(),
  country: v.optional(v.string()),
  profile: v.optional(v.string()),
  ...FileChoicesSchema.entries,
};
/** Rows and cells that could not be read, each with its line. */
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
  /** Takes what `noren import` does. `missing` names what an earlier edition of the file held, and this one does not. */
  'directory/import': {
    request: v.object({ ...upload, removeMissing: v.optional(v.boolean()) }),
    response: v.object({ ...ImportCountsSchema.entries, missing: v.optional(v.array(v.string())), problems }),
  },
  /** Takes a member list, and changes nothing. */
  'directory/reconcile': {
    request: v.object({ ...upload, region: v.optional(v.string()) }),
    response: v.object({ results: v.array(ReconciledSchema), problems }),
  },
} satisfies RouteTable;
