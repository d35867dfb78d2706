import type { exportRoutes } from '../../../core/protocol/routes/exports.ts';
import type { Handlers } from '../handlers.ts';

export const exportHandlers: Handlers<typeof exportRoutes> = {};
