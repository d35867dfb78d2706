import * as v from 'valibot';
import browser from 'webextension-polyfill';
import { UserError } from '../../core/errors.ts';
import { backgroundText as t } from '../../core/messages/background.ts';
import { parseWebUrl } from '../../core/page/url.ts';
import { SERVICES } from '../../core/protocol/services.ts';
import type { Sources } from '../../core/sources/areas.ts';
import { hasConsent } from '../consent.ts';
import { sourceCache } from '../store/source-cache.ts';
import type { SourceAddresses } from '../store/state.ts';
import { changePreferences, preferences } from './preferences.ts';

/** Someone is waiting, so a longer rate limit is told as a problem. */
const LONGEST_WAIT_MS = 10_000;

const AddressesSchema = v.record(v.string(), v.nullable(v.string()));

/** `npm start` and the tests put `sources.json` beside the manifest. A source that it does not name is off. */
async function defaultAddresses(): Promise<SourceAddresses> {
  const file: unknown = await fetch(browser.runtime.getURL('/sources.json'))
    .then((answer) => answer.json())
    .catch(() => null);
  return Object.fromEntries(
    SERVICES.filter(({ records }) => records).map(({ name, address }) => [
      name,
      v.is(AddressesSchema, file) ? (file[name] ?? null) : address,
    ]),
  );
}

/** In the order in which they are asked. Null for one that is off. */
export async function sourceAddresses(): Promise<SourceAddresses> {
  return { ...(await defaultAddresses()), ...(await preferences()).sources };
}

/** Only what differs from the default is kept, so that an update can move a source. */
export async function setSourceAddresses(addresses: SourceAddresses): Promise<void> {
  const defaults = await defaultAddresses();
  const bad = Object.values(addresses).find((address) => address && !parseWebUrl(address));
  if (bad) throw new UserError(t('badAddress', { address: bad }));
  const changed = SERVICES.filter(
    ({ name }) => name in defaults && name in addresses && addresses[name] !== defaults[name],
  );
  await changePreferences(() => ({
    sources: Object.fromEntries(changed.map(({ name }) => [name, addresses[name]])),
  }));
}

export const isAnySourceOn = async (): Promise<boolean> =>
  Object.values(await sourceAddresses()).some(Boolean);

/** Whether a page's town or position may be sent. Firefox's permission can be withdrawn outside Noren. */
export const mayAskAboutPages = async (): Promise<boolean> =>
  (await preferences()).mayAskSources && hasConsent();

export async function openSources(signal?: AbortSignal): Promise<Sources> {
  return {
    addresses: await sourceAddresses(),
    fetch: (url, options) => fetch(url, { ...options, cache: 'no-store' }),
    cache: sourceCache,
    longestWaitMs: LONGEST_WAIT_MS,
    signal,
  };
}
