import type { ContentScriptContext } from 'wxt/utils/content-script-context';

/** How long after a load or a change of address a script may still be filling the page. */
const WATCH_MS = 10_000;
/** Each check of a page that keeps changing comes later than the one before. */
const FIRST_PAUSE_MS = 200;
/** A new address with the same content, as after `replaceState`, is read when this has passed. */
const REREAD_MS = 1500;
/** A ticker or a carousel must not keep Noren reading. */
const MOST_READS = 6;
const NOTABLE_GROWTH = 0.1;

interface Reactions {
  read(): void;
  moved(): void;
}

/** A fragment names a place in the page, unless it is a route: `#/hotel/7`, `#!hotel`. */
const address = (): string => location.href.replace(/#(?![/!]).*/, '');

/** Both are cheap to take. Text alone would not do: it includes scripts, which can dwarf the rest. */
const currentContent = (): { text: string; elements: number } => ({
  text: document.body?.textContent ?? '',
  elements: document.getElementsByTagName('*').length,
});
const differsNotably = (now: number, then: number): boolean => Math.abs(now - then) > then * NOTABLE_GROWTH;

/** Calls `read` now, and whenever the tab has come to show something else. */
export function watchPage(context: ContentScriptContext, reactions: Reactions): void {
  let lastAddress = address();
  let last = { text: '', elements: 0 };
  let hasMoved = false;
  let readsLeft = 0;
  let pauseMs = 0;
  let pause: number | undefined;
  let reread: number | undefined;
  let watchEnd: number | undefined;

  const read = (): void => {
    clearTimeout(reread);
    hasMoved = false;
    reactions.read();
    last = currentContent();
  };
  const readIfChanged = (): void => {
    pause = undefined;
    pauseMs *= 1.4;
    const { text, elements } = currentContent();
    const hasGrown = differsNotably(text.length, last.text.length) || differsNotably(elements, last.elements);
    if (hasMoved ? text === last.text : !hasGrown) return;
    if (--readsLeft <= 0) observer.disconnect();
    read();
  };
  const checkSoon = (): void => void (pause ??= window.setTimeout(readIfChanged, pauseMs));
  const observer = new MutationObserver(checkSoon);
  const watch = (): void => {
    readsLeft = MOST_READS;
    pauseMs = FIRST_PAUSE_MS;
    observer.observe(document, { childList: true, characterData: true, subtree: true });
    clearTimeout(watchEnd);
    watchEnd = window.setTimeout(() => observer.disconnect(), WATCH_MS);
  };
  const noticeMove = (): void => {
    if (address() === lastAddress) return;
    lastAddress = address();
    hasMoved = true;
    reactions.moved();
    clearTimeout(reread);
    reread = window.setTimeout(read, REREAD_MS);
    watch();
    checkSoon();
  };
  const noticeScripts = (): void => {
    watch();
    checkSoon();
  };
  const noticeFrame = ({ target }: Event): void => {
    const { localName, contentDocument } = target as HTMLIFrameElement;
    if (localName === 'frame' || (contentDocument?.URL.startsWith('http') && readsLeft-- > 0)) read();
  };

  const { signal } = context;
  onAddressChange(context, noticeMove);
  // Back and Forward may restore the page from the cache, with no script loaded anew.
  window.addEventListener('pageshow', (event) => event.persisted && read(), { signal });
  document.addEventListener('load', noticeFrame, { capture: true, signal });
  // Deferred scripts run after the first reading. Slow ones must not use up the watch.
  document.addEventListener('DOMContentLoaded', noticeScripts, { once: true, signal });
  context.onInvalidated(() => observer.disconnect());
  read();
  watch();
}

function onAddressChange(context: ContentScriptContext, react: () => void): void {
  const { navigation } = window as { navigation?: EventTarget };
  // Older Firefox has no Navigation API, and `pushState` fires no other event.
  if (navigation) navigation.addEventListener('currententrychange', react, { signal: context.signal });
  else context.setInterval(react, 500);
}
