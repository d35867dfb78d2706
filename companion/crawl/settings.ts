import * as v from 'valibot';
import { UserError } from '../../core/errors.ts';
import { crawlProblem } from '../../core/messages/english.ts';
import { parseTypedUrl } from '../../core/page/url.ts';
import { CrawlSettingsSchema, type CrawlSettings } from '../../core/protocol/crawl.ts';
import { LODGING_MODEL } from '../../core/protocol/label.ts';
import { readDefinition } from '../models/definitions.ts';
import { learnedClasses } from '../models/examples.ts';
import type { Database } from '../store/database.ts';
import { readSettings } from '../store/meta.ts';

const DEFAULTS: Omit<CrawlSettings, 'delayMs' | 'concurrency'> = {
  model: null,
  focus: [],
  learn: false,
  strategy: 'focused',
  profile: 'lodging',
  country: null,
  scope: 'web',
  hosts: [],
  include: [],
  exclude: [],
  sitemaps: 'named',
  maxPages: null,
  maxDepth: null,
  maxBytes: null,
  maxSeconds: null,
  patternBudget: 1000,
  everyMinutes: null,
  queue: null,
};

/** Enough to keep many workers busy. */
const QUEUE_CONCURRENCY = 256;

/** Fills in what was left out, and refuses what cannot work. */
export function completeSettings(db: Database, chosen: Partial<CrawlSettings>): CrawlSettings {
  const { delayMs, render, concurrency: ownConcurrency } = readSettings(db);
  const concurrency = chosen.queue ? QUEUE_CONCURRENCY : ownConcurrency;
  const given = Object.fromEntries(Object.entries(chosen).filter(([, value]) => value !== undefined));
  const parsed = v.safeParse(CrawlSettingsSchema, { ...DEFAULTS, delayMs, concurrency, render, ...given });
  if (!parsed.success) throw new UserError(`${v.getDotPath(parsed.issues[0])}: ${parsed.issues[0].message}`);
  const settings = { ...parsed.output, hosts: parsed.output.hosts.map(hostOf) };
  // The built-in model is what a crawl without a topic model uses.
  if (settings.model === LODGING_MODEL) return { ...settings, model: null, focus: [], learn: false };
  if (settings.model !== null) {
    const focus = focusOf(db, settings.model, settings);
    requireLearned(db, settings.model, focus);
    return { ...settings, focus };
  }
  if (settings.focus.length === 0 && !settings.learn) return settings;
  throw new UserError(`${settings.learn ? '--learn' : '--focus'} needs a model: add --model NAME`);
}

function hostOf(typed: string): string {
  const url = parseTypedUrl(typed.replace(/^\*?\./, ''));
  if (!url) throw new UserError(crawlProblem('notAHost', { text: typed }));
  return new URL(url).host;
}

function focusOf(db: Database, model: string, { focus, strategy }: CrawlSettings): string[] {
  const { classes } = readDefinition(db, model);
  const choices = `Its classes: ${classes.join(', ')}`;
  if (classes.length === 0) throw new UserError(crawlProblem('noClasses', { model }));
  // A class may have a comma in its name.
  const wanted = classes.includes(focus.join(',')) ? [focus.join(',')] : focus.map((name) => name.trim());
  const unknown = wanted.find((name) => !classes.includes(name));
  if (unknown !== undefined)
    throw new UserError(crawlProblem('unknownFocus', { model, name: unknown, cause: choices }));
  if (wanted.length > 0) return wanted;
  if (classes.length === 1 || strategy === 'breadth-first') return classes;
  throw new UserError(crawlProblem('noFocus', { model, cause: choices }));
}

/** Refuses a focus in which the model could never put a page. */
export function requireLearned(db: Database, model: string, focus: readonly string[]): void {
  readDefinition(db, model);
  if (learnedClasses(db, model).some((name) => focus.includes(name))) return;
  throw new UserError(crawlProblem('unlearnedFocus', { model, classes: focus.join(', ') }));
}
