import { siteOf } from '../../core/sites/site.ts';
import browser from 'webextension-polyfill';
import { write } from '../store/database.ts';
import { readPreferences, writeState, type Preferences } from '../store/state.ts';
import { chooseLocale } from '../ui/i18n.ts';
import { publish } from './publish.ts';

let current: Promise<Preferences> | null = null;

/** Awaiting this also puts the worker's own wording into the user's language. */
export function preferences(): Promise<Preferences> {
  current ??= readPreferences().then((read) => {
    chooseLocale(read.language, browser.i18n.getUILanguage());
    return read;
  });
  return current;
}

export function forgetPreferences(): void {
  current = null;
}

export async function changePreferences(
  change: (old: Preferences) => Partial<Preferences>,
): Promise<Preferences> {
  await write(async (tx) => {
    const old = await readPreferences(tx);
    await writeState('preferences', { ...old, ...change(old) }, tx);
  });
  forgetPreferences();
  publish('preferences');
  return preferences();
}

export async function isPaused(url: string): Promise<boolean> {
  return (await preferences()).pausedSites.includes(siteOf(url));
}
