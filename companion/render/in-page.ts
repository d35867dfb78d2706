// These functions are sent to the browser as text, so each uses nothing from outside itself.

type Watched = typeof globalThis & { norenTimersEndAt?: number };

/** Runs before the page's own scripts, and notes until when they have short timers set. */
export function watchTimers(longestMs: number): void {
  globalThis.setTimeout = new Proxy(setTimeout, {
    apply(set, self, given: unknown[]) {
      const [page, ms] = [globalThis as Watched, Number(given[1]) || 0];
      if (ms <= longestMs) page.norenTimersEndAt = Math.max(page.norenTimersEndAt ?? 0, Date.now() + ms);
      return Reflect.apply(set, self, given) as unknown;
    },
  });
}

export interface Glance {
  letters: number;
  isBusy: boolean;
}

export function glance(): Glance {
  const hasTimers = Date.now() < ((globalThis as Watched).norenTimersEndAt ?? 0);
  return {
    letters: document.body?.innerText.length ?? 0,
    isBusy: hasTimers || document.readyState !== 'complete',
  };
}

/** Many a site builds its footer, with the phone and the address, only when that comes into view. */
export function scrollToEnd(): boolean {
  const { scrollHeight } = document.documentElement;
  scrollTo({ top: scrollHeight, behavior: 'instant' });
  return scrollHeight > innerHeight;
}

/** The page as it is shown, with its components' insides and with whole addresses; null if it is too long. */
export function markupShown(mostLetters: number): string | null {
  // A document with no window runs no component's code.
  const copy = document.implementation.createHTMLDocument();
  const root = copy.createElement('div');
  const pending: [Node, Node][] = [[document.documentElement, root]];
  for (const [node, parent] of pending) {
    const twin = parent.appendChild(copy.importNode(node));
    if (!(node instanceof Element) || node.localName === 'noscript') continue;
    // A script may have changed the page's address, and a query goes in the page's own encoding.
    if (node instanceof HTMLAnchorElement && /^https?:/.test(node.href) && !node.matches('[href^="#"]'))
      (twin as Element).setAttribute('href', node.href);
    const slotted = node instanceof HTMLSlotElement ? node.assignedNodes() : [];
    for (const child of slotted.length > 0 ? slotted : (node.shadowRoot ?? node).childNodes)
      pending.push([child, twin]);
  }
  // A page that is left blank is still to be known as a shell.
  if (!root.querySelector('script')) root.lastChild?.appendChild(copy.createElement('script'));
  const markup = `<!doctype html>${root.innerHTML}`;
  return markup.length > mostLetters ? null : markup;
}
