import * as v from 'valibot';
import { collectionRoutes } from './collections.ts';
import { companionRoutes } from './companion.ts';
import { crawlRoutes } from './crawls.ts';
import { directoryRoutes } from './directory.ts';
import { exportRoutes } from './exports.ts';
import { modelRoutes } from './models.ts';
import { profileRoutes } from './profiles.ts';
import { syncRoutes } from './sync.ts';

export const DEFAULT_PORT = 47821;

/** Sent by both sides in this header. It rises only when an older peer could no longer be served. */
export const PROTOCOL_HEADER = 'noren-protocol';
export const PROTOCOL_VERSION = 1;

export const routes = {
  ...companionRoutes,
  ...syncRoutes,
  ...crawlRoutes,
  ...collectionRoutes,
  ...directoryRoutes,
  ...exportRoutes,
  ...modelRoutes,
  ...profileRoutes,
};

export type RouteName = keyof typeof routes;
export type RouteRequest<Name extends RouteName> = v.InferInput<(typeof routes)[Name]['request']>;
export type RouteResponse<Name extends RouteName> = v.InferOutput<(typeof routes)[Name]['response']>;

/** The body of every answer that is not 200. */
export const ApiFailureSchema = v.object({
  code: v.picklist([
    'unpaired',
    'forbidden',
    'not-found',
    'bad-request',
    'update-extension',
    'update-companion',
    'internal',
  ]),
  message: v.string(),
});

export type ApiFailure = v.InferOutput<typeof ApiFailureSchema>;
