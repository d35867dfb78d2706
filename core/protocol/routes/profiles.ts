import * as v from 'valibot';
import { ProfileSchema } from '../profile.ts';
import { nothing, type RouteTable } from './route.ts';

const ProposedWordSchema = v.object({
  word: v.string(),
  role: v.picklist(['title', 'search']),
  language: v.string(),
  /** How many of the businesses' sites have it, and how many of the other sites. */
  sites: v.number(),
  otherSites: v.number(),
});

export type ProposedWord = v.InferOutput<typeof ProposedWordSchema>;

const named = v.object({ name: ProfileSchema.entries.name });

export const profileRoutes = {
  'profiles/list': {
    /** Released clients refuse a profile with a field that they do not know, so `overture` comes only on request. */
    request: v.object({ withOverture: v.optional(v.boolean()) }),
    response: v.object({
      /** `own` is true when the user has a file of that name, which replaces a built-in profile. */
      profiles: v.array(v.object({ profile: ProfileSchema, builtIn: v.boolean(), own: v.boolean() })),
      /** One line for each file that could not be read. */
      problems: v.array(v.string()),
    }),
  },
  'profiles/save': { request: v.object({ profile: ProfileSchema }), response: nothing },
  'profiles/delete': { request: named, response: nothing },
  'profiles/propose': {
    request: v.object({ profile: ProfileSchema.entries.name }),
    response: v.object({
      words: v.array(ProposedWordSchema),
      businessSites: v.number(),
      otherSites: v.number(),
    }),
  },
} satisfies RouteTable;
