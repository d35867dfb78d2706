import type { syncRoutes } from '../../../core/protocol/routes/sync.ts';
import type { Handlers } from '../handlers.ts';

export const syncHandlers: Handlers<typeof syncRoutes> = {};
