import type { RouteTable } from '../route.ts';

export const directoryRoutes = {} satisfies RouteTable;
