export const loadFinder = (): Promise<typeof import('../finder/finder.ts')> => import('../finder/finder.ts');
