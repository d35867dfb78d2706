import browser from 'webextension-polyfill';
import type { Objection } from '../../core/verdict/objection.ts';
import { objectionToLabel } from './labels.ts';

export interface DoubtedLabel {
  className: string;
  objection: Objection;
}

/** A shortcut's lodging label that waits for the popup to question it. Should the worker stop, none is given. */
let waiting: (DoubtedLabel & { url?: string }) | null = null;

const urlOf = async (tabId: number): Promise<string | undefined> => (await browser.tabs.get(tabId)).url;

/** Holds a label back if it contradicts what is known. The same label given again goes through. */
export async function holdIfDoubted(tabId: number, className: string): Promise<boolean> {
  const isRepeated = (await doubtedLabel(tabId))?.className === className;
  const objection = isRepeated ? null : await objectionToLabel(tabId, className);
  waiting = objection && { className, objection, url: await urlOf(tabId) };
  return waiting !== null;
}

export async function doubtedLabel(tabId: number): Promise<DoubtedLabel | null> {
  return waiting && waiting.url === (await urlOf(tabId)) ? waiting : null;
}

export async function dropDoubtedLabel(): Promise<void> {
  waiting = null;
}
