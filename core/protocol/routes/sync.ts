import type { RouteTable } from '../route.ts';

export const syncRoutes = {} satisfies RouteTable;
