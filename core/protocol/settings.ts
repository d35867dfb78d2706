import * as v from 'valibot';
import { RENDER_MODES } from './crawl.ts';
import { byService } from './services.ts';
import { whole } from './whole.ts';

const serviceAddress = v.nullable(
  v.pipe(v.string(), v.regex(/^https?:\/\/\S+$/, 'Expected an http(s) address')),
);

export const SettingsSchema = v.object({
  /** The gap between requests to one host. */
  delayMs: whole(0, 3_600_000),
  concurrency: whole(1, 1024),
  render: v.optional(v.picklist(RENDER_MODES, 'Expected auto, always or never'), 'auto'),
  /** A source whose address is null is off. */
  ...byService('Url', () => serviceAddress),
  /** A companion of the first release, which an updated extension may meet, has none. */
  overtureUrl: v.optional(serviceAddress, null),
  /** An e-mail or web address added to the User-Agent. Wikidata asks for one. */
  contact: v.pipe(v.string(), v.regex(/^[ -~]{0,200}$/, 'Expected up to 200 plain ASCII characters')),
  storageBudgetMb: whole(1, 10_000_000),
  /** How old a directory entry may get before it is checked again; 0 turns rechecks off. */
  recheckDays: whole(0, 3650),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  delayMs: 1000,
  concurrency: 16,
  render: 'auto',
  ...byService('Url', ({ address }) => address),
  contact: '',
  storageBudgetMb: 2048,
  recheckDays: 30,
};
