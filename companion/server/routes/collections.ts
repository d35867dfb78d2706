import type { collectionRoutes } from '../../../core/protocol/routes/collections.ts';
import type { Handlers } from '../handlers.ts';

export const collectionHandlers: Handlers<typeof collectionRoutes> = {};
