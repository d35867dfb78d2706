import * as v from 'valibot';
import { whole } from '../whole.ts';

/** One call of the companion's API: `POST /v1/<name>` with a JSON body, answered with JSON. */
export interface Route {
  request: v.GenericSchema;
  response: v.GenericSchema;
}

export type RouteTable = Record<string, Route>;

export const nothing = v.object({});
export const byId = v.object({ id: v.number() });
export const paging = { offset: v.optional(whole(0), 0), limit: v.optional(whole(0, 500), 50) };
