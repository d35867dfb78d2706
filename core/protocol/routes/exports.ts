import type { RouteTable } from '../route.ts';

export const exportRoutes = {} satisfies RouteTable;
