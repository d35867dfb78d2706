import type * as v from 'valibot';

/** One call of the companion's API: `POST /v1/<name>` with a JSON body, answered with JSON. */
export interface Route {
  request: v.GenericSchema;
  response: v.GenericSchema;
}

export type RouteTable = Record<string, Route>;
