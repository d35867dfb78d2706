import type { RouteTable } from '../route.ts';

export const modelRoutes = {} satisfies RouteTable;
