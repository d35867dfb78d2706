import type { modelRoutes } from '../../../core/protocol/routes/models.ts';
import type { Handlers } from '../handlers.ts';

export const modelHandlers: Handlers<typeof modelRoutes> = {};
