import type { IncomingMessage } from 'node:http';
import * as v from 'valibot';
import { UserError } from '../../core/errors.ts';
import { companionProblem } from '../../core/messages/english.ts';
import { routes, type ApiFailure, type RouteName } from '../../core/protocol/routes/api.ts';
import { ApiError } from '../../core/protocol/routes/client.ts';
import { describeFailure } from '../failure.ts';
import { admit } from './routes/admit.ts';
import type { Call, Daemon, Handlers } from './routes/handlers.ts';
import { collectionHandlers } from './routes/collections.ts';
import { companionHandlers } from './routes/companion.ts';
import { crawlHandlers } from './routes/crawls.ts';
import { directoryHandlers } from './routes/directory.ts';
import { exportHandlers } from './routes/exports.ts';
import { modelHandlers } from './routes/models.ts';
import { profileHandlers } from './routes/profiles.ts';
import { syncHandlers } from './routes/sync.ts';

const MOST_BYTES = 128 * 2 ** 20;
const MOST_UNPAIRED_BYTES = 4096;

const handlers: Handlers<typeof routes, Call> = {
  ...companionHandlers,
  ...syncHandlers,
  ...crawlHandlers,
  ...collectionHandlers,
  ...directoryHandlers,
  ...exportHandlers,
  ...modelHandlers,
  ...profileHandlers,
};

const STATUS: Record<ApiFailure['code'], number> = {
  'bad-request': 400,
  unpaired: 401,
  forbidden: 403,
  'not-found': 404,
  'update-extension': 409,
  'update-companion': 409,
  internal: 500,
};

export async function answer(
  request: IncomingMessage,
  daemon: Daemon,
): Promise<{ status: number; body: string }> {
  try {
    const response = await dispatch(request, daemon);
    return { status: 200, body: response === undefined ? '{}' : JSON.stringify(response) };
  } catch (error) {
    const known = error instanceof ApiError && error.code !== 'offline' ? error.code : null;
    const code = known ?? (error instanceof UserError ? 'bad-request' : 'internal');
    if (code === 'internal')
      daemon.log(`${request.url} failed: ${error instanceof Error ? error.stack : error}`);
    return { status: STATUS[code], body: JSON.stringify({ code, message: describeFailure(error) }) };
  }
}

async function dispatch(request: IncomingMessage, daemon: Daemon): Promise<unknown> {
  const path = /^\/v1\/([\w/-]+)$/.exec(request.url ?? '')?.[1] ?? '';
  const needsToken = path !== 'pair';
  const token = admit(request, needsToken, daemon);
  if (request.method !== 'POST' || !Object.hasOwn(routes, path)) {
    throw new ApiError(
      'not-found',
      `There is no ${request.method} ${request.url}. Routes take POST /v1/NAME.`,
    );
  }
  const name = path as RouteName;
  const parsed = v.safeParse(
    routes[name].request,
    await readJson(request, needsToken ? MOST_BYTES : MOST_UNPAIRED_BYTES),
  );
  if (!parsed.success) {
    const [issue] = parsed.issues;
    throw new UserError(`${v.getDotPath(issue) ?? 'The request'}: ${issue.message}`);
  }
  // The schema of the same name has just checked the request; the compiler cannot pair the two.
  const handler = handlers[name] as (request: unknown, call: Call) => unknown;
  return handler(parsed.output, { ...daemon, token });
}

async function readJson(request: IncomingMessage, mostBytes: number): Promise<unknown> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size <= mostBytes) chunks.push(chunk);
  }
  if (size > mostBytes) throw new UserError(companionProblem('largeRequest', { size: mostBytes }));
  try {
    return JSON.parse(Buffer.concat(chunks).toString() || '{}');
  } catch {
    throw new UserError('The request is not valid JSON.');
  }
}
