import { browser } from 'wxt/browser';
import type { ContentScriptContext } from 'wxt/utils/content-script-context';
import type { BackgroundToTab, Overlays, TabToBackground } from '../messaging/tab-messages.ts';
import { showLinkMarks, type AskMarks } from './link-marks.ts';
import { showNotice } from './notice.ts';
import { isHtml, readDocument, readMarkup } from './read.ts';
import { tell } from './tell.ts';
import { watchPage } from './watch.ts';

/** The whole content script: it reads the page for the background, and draws what comes back. */
export async function reportPage(context: ContentScriptContext): Promise<void> {
  await untilShown();
  const isLoading = document.readyState === 'loading';
  if (isLoading) await untilParsed();
  let latest = 0;
  let isStale = false;

  const send = async (message: TabToBackground): Promise<void> => {
    const run = ++latest;
    const isWanted = (): boolean => run === latest && context.isValid;
    const answer = await tell<Overlays>(message, isWanted);
    // With no answer, what is drawn stays, unless it was for another address.
    if (isWanted() && (answer !== undefined || message.type === 'moved')) showOverlays(answer ?? null);
  };
  // After an update the old script is still in the page, cut off from the extension.
  const read = (): void => {
    isStale = false;
    if (context.isValid && isHtml(document))
      void send({ type: 'read', reading: readDocument(), isFirst: isLoading && latest === 0 });
  };
  const moved = (): void => {
    if (context.isValid) void send({ type: 'moved' });
  };
  const readIfSeen = (): void => {
    if (isStale && !document.hidden) read();
  };

  browser.runtime.onMessage.addListener((message: BackgroundToTab, _sender, answer) => {
    if (context.isInvalid) return;
    if (message.type === 'read-now') return answer(isHtml(document) ? readDocument(message.selectors) : null);
    if (message.type === 'markup') return answer(readMarkup());
    isStale = true;
    readIfSeen();
  });
  document.addEventListener('visibilitychange', readIfSeen, { signal: context.signal });
  context.onInvalidated(() => showOverlays(null));
  watchPage(context, { read, moved });
}

function showOverlays(overlays: Overlays | null): void {
  showNotice(overlays?.notice ?? null);
  showLinkMarks(overlays?.linkMarks ?? null, askMarks);
}

const askMarks: AskMarks = (links) => tell({ type: 'links', links, pageUrl: location.href });

/**
 * Ends within the parser's own task. A script that is injected at `document_end` comes in a later one, behind
 * the page's deferred scripts and its first layout, and only then would it wake the worker.
 */
async function untilParsed(): Promise<void> {
  if (isHtml(document)) void tell({ type: 'loading' });
  await new Promise<void>((resolve) => {
    const check = (): void => void (document.readyState !== 'loading' && resolve());
    window.addEventListener('readystatechange', check, { capture: true });
  });
}

/** A prerendered page shares its tab with the page that the user sees. */
async function untilShown(): Promise<void> {
  if (!('prerendering' in document && document.prerendering)) return;
  await new Promise((resolve) => document.addEventListener('prerenderingchange', resolve, { once: true }));
}
