import * as v from 'valibot';
import { nothing, type RouteTable } from './route.ts';
import { SettingsSchema } from '../settings.ts';

const StatusSchema = v.object({
  version: v.string(),
  protocol: v.number(),
  /** Names the data folder's history. It changes when the folder is reset, replaced or restored. */
  storeId: v.string(),
  home: v.string(),
  storedBytes: v.number(),
  /** What the companion is working on. */
  tasks: v.array(v.string()),
});

export type CompanionStatus = v.InferOutput<typeof StatusSchema>;

export const companionRoutes = {
  /** The only route that needs no token: it trades a one-time code from `noren pair` for one. */
  pair: {
    request: v.object({ code: v.string(), browser: v.pipe(v.string(), v.maxLength(100)) }),
    response: v.object({ token: v.string() }),
  },
  /** Revokes the token that makes the call. */
  unpair: { request: nothing, response: nothing },
  status: { request: nothing, response: StatusSchema },
  'settings/get': { request: nothing, response: SettingsSchema },
  'settings/update': { request: v.partial(SettingsSchema), response: SettingsSchema },
  /** Deletes all but pairings and settings. Each paired browser hears of it in its next `sync/pull`. */
  'data/erase': { request: v.object({ confirm: v.literal(true) }), response: nothing },
  /** Replaces the data with a backup's. Only the command line's own token may call it. */
  'data/restore': { request: v.object({ file: v.string() }), response: nothing },
  stop: { request: nothing, response: nothing },
} satisfies RouteTable;
