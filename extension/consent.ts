import browser from 'webextension-polyfill';
import { DATA_SENT_TO_COMPANION } from './permissions.ts';

// Firefox wants consent before a page or its address leaves the browser, even for this computer.
const consent = { data_collection: DATA_SENT_TO_COMPANION } as browser.Permissions.Permissions;
const isNeeded = (): boolean => 'browser_specific_settings' in browser.runtime.getManifest();

export async function hasConsent(): Promise<boolean> {
  return !isNeeded() || browser.permissions.contains(consent);
}

/** Call it first thing in a click handler: Firefox refuses to prompt after an `await`. */
export function askConsent(): Promise<boolean> {
  return isNeeded() ? browser.permissions.request(consent) : Promise.resolve(true);
}
