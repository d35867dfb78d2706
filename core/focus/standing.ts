import { sum } from '../lists.ts';
import type { Crawl, CrawlSettings } from '../protocol/crawl.ts';

export type Budgets = Partial<Record<'maxPages' | 'maxBytes' | 'maxSeconds', number>>;

export const isUnfinished = ({ state }: Crawl): boolean =>
  state === 'running' || state === 'paused' || state === 'interrupted';

/** Whether it has work ahead, now or on its schedule. */
export const isLive = (crawl: Crawl): boolean => isUnfinished(crawl) || crawl.nextRunAt !== null;

export const repeats = (crawl: Crawl): boolean => crawl.settings.everyMinutes !== null && isLive(crawl);

/** Whether a live crawl would have nothing to look for, were these all the classes of the model. */
export function losesFocus(crawl: Crawl, model: string, classes: readonly string[]): boolean {
  const { settings } = crawl;
  return settings.model === model && isLive(crawl) && !settings.focus.some((name) => classes.includes(name));
}

/** The budgets that are used up. */
export function spentBudgets(
  { maxPages, maxBytes, maxSeconds }: Pick<CrawlSettings, keyof Budgets>,
  { pages, bytes, activeMs }: Pick<Crawl, 'pages' | 'bytes' | 'activeMs'>,
): ('pages' | 'bytes' | 'time')[] {
  const spent: ReturnType<typeof spentBudgets> = [];
  if (pages >= (maxPages ?? Infinity)) spent.push('pages');
  if (bytes >= (maxBytes ?? Infinity)) spent.push('bytes');
  if (activeMs >= (maxSeconds ?? Infinity) * 1000) spent.push('time');
  return spent;
}

/** Whether only a budget keeps it from the links that wait. */
export const wantsBudget = (crawl: Crawl): boolean =>
  crawl.state === 'done' &&
  !crawl.steered &&
  crawl.waiting > 0 &&
  spentBudgets(crawl.settings, crawl).length > 0;

/** How many of its pages resembled none of its model's classes. */
export const unlikePages = ({ pages, classes }: Crawl): number => pages - sum(Object.values(classes));
