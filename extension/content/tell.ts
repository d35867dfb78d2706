// The browser's bare API: the polyfill would make every page load a script half as big again.
import { browser } from 'wxt/browser';
import type { TabToBackground } from '../messaging/tab-messages.ts';

/** A message is lost if it comes just as the browser stops the worker. A later one starts the worker again. */
const RETRY_AFTER_MS = [100, 500, 2000];

/** Undefined when the worker could not answer. The message is sent again for as long as it `isWanted`. */
export async function tell<Answer>(
  message: TabToBackground,
  isWanted = (): boolean => true,
): Promise<Answer | null | undefined> {
  let answer = await sendOnce<Answer>(message);
  for (const ms of RETRY_AFTER_MS) {
    if (answer !== undefined) break;
    await new Promise((resolve) => setTimeout(resolve, ms));
    if (!isWanted()) break;
    answer = await sendOnce<Answer>(message);
  }
  return answer;
}

async function sendOnce<Answer>(message: TabToBackground): Promise<Answer | null | undefined> {
  try {
    const answer: unknown = await browser.runtime.sendMessage(message);
    // This is how the worker's polyfill reports an error.
    return '__mozWebExtensionPolyfillReject__' in Object(answer) ? undefined : (answer as Answer | null);
  } catch {
    return undefined;
  }
}
