import * as v from 'valibot';
import { UserError } from '../../errors.ts';
import { ApiFailureSchema, PROTOCOL_HEADER, PROTOCOL_VERSION, routes } from './api.ts';
import type { ApiFailure, RouteName, RouteRequest, RouteResponse } from './api.ts';

export interface CompanionAddress {
  port: number;
  token: string;
}

/** The part of `fetch` that the client needs. */
export type Post = (
  url: string,
  init: { method: 'POST'; headers: Record<string, string>; body: string },
) => Promise<{ ok: boolean; json(): Promise<unknown> }>;

export class ApiError extends UserError {
  readonly code: ApiFailure['code'] | 'offline';

  constructor(code: ApiError['code'], message: string) {
    super(message);
    this.code = code;
  }
}

export async function callRoute<Name extends RouteName>(
  post: Post,
  { port, token }: CompanionAddress,
  name: Name,
  request: RouteRequest<Name>,
): Promise<RouteResponse<Name>> {
  const headers = {
    authorization: `Bearer ${token}`,
    'content-type': 'application/json',
    [PROTOCOL_HEADER]: String(PROTOCOL_VERSION),
  };
  const offline = (): never => {
    throw new ApiError('offline', `No Noren companion answers on port ${port}.`);
  };
  const init = { method: 'POST', headers, body: JSON.stringify(request) } as const;
  const answer = await post(`http://127.0.0.1:${port}/v1/${name}`, init).catch(offline);
  const body = await answer.json().catch(offline);
  if (!answer.ok) {
    if (!v.is(ApiFailureSchema, body)) return offline();
    throw new ApiError(body.code, body.message);
  }
  const parsed = v.safeParse(routes[name].response, body);
  if (!parsed.success) throw new ApiError('internal', `The companion's answer to ${name} cannot be read.`);
  return parsed.output as RouteResponse<Name>;
}
