import type { crawlRoutes } from '../../../core/protocol/routes/crawls.ts';
import type { Handlers } from '../handlers.ts';

export const crawlHandlers: Handlers<typeof crawlRoutes> = {};
