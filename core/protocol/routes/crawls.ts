import type { RouteTable } from '../route.ts';

export const crawlRoutes = {} satisfies RouteTable;
