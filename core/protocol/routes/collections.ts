import type { RouteTable } from '../route.ts';

export const collectionRoutes = {} satisfies RouteTable;
