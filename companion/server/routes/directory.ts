import type { directoryRoutes } from '../../../core/protocol/routes/directory.ts';
import type { Handlers } from '../handlers.ts';

export const directoryHandlers: Handlers<typeof directoryRoutes> = {};
