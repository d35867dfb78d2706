import { setMaxListeners } from 'node:events';
import pLimit from 'p-limit';
import { messageOf } from '../../core/errors.ts';
import { fetchProblem } from '../../core/messages/english.ts';
import { findChromium, noChromium } from '../browser-programs.ts';
import type { OpenBrowser } from './browser.ts';
import { PAGES_AT_ONCE, RENDER_LIMITS, type RenderLimits } from './limits.ts';
import { PoliteFetcher, type Politeness } from './polite-fetcher.ts';
import { renderPage, type Rendered } from './render-page.ts';
import type { PageToRender } from './traffic.ts';

export interface RendererOptions extends Politeness {
  onNotice?(text: string): void;
  limits?: Partial<RenderLimits>;
}

/** A collection is many runs, and says each of these once. */
const noticesGiven = new Set<string>();

/**
 * Runs pages' scripts in a browser, which is started for the first page and closed when idle. A browser that
 * dies takes all its pages along, so those are tried again one by one in a spare, where only the culprit fails.
 */
export class Renderer {
  readonly #onNotice: RendererOptions['onNotice'];
  readonly #limits: RenderLimits;
  readonly #fetcher: PoliteFetcher;
  readonly #closing = new AbortController();
  readonly #lines = { shared: pLimit(PAGES_AT_ONCE), spare: pLimit(1) };
  readonly #browsers: Partial<Record<'shared' | 'spare', Promise<OpenBrowser | null>>> = {};
  #closed: Promise<unknown> = Promise.resolve();
  #idleTimer: NodeJS.Timeout | undefined;
  #pages = 0;
  #pagesEver = 0;

  constructor(options: RendererOptions) {
    setMaxListeners(0, this.#closing.signal);
    this.#onNotice = options.onNotice;
    this.#limits = { ...RENDER_LIMITS, ...options.limits };
    this.#fetcher = new PoliteFetcher(options, this.#closing.signal);
  }

  /** With no browser, it gives neither a page nor a problem. It rejects only when the renderer is closed. */
  async render(page: PageToRender): Promise<Rendered> {
    clearTimeout(this.#idleTimer);
    const [wasFirst, number] = [this.#pages++ === 0, ++this.#pagesEver];
    try {
      const first = await this.#renderIn('shared', page);
      const wasAlone = wasFirst && number === this.#pagesEver;
      return 'isLost' in first && !wasAlone ? await this.#renderIn('spare', page) : first;
    } finally {
      if (--this.#pages === 0)
        this.#idleTimer = setTimeout(() => this.#closeBrowsers(), this.#limits.idleMs).unref();
    }
  }

  async close(): Promise<void> {
    this.#closing.abort();
    clearTimeout(this.#idleTimer);
    await Promise.all([this.#closeBrowsers(), this.#fetcher.settled()]);
  }

  #renderIn(place: 'shared' | 'spare', page: PageToRender): Promise<Rendered & { isLost?: true }> {
    return this.#lines[place](async () => {
      this.#closing.signal.throwIfAborted();
      const browser = await (this.#browsers[place] = this.#living(this.#browsers[place]));
      if (!browser) return { problem: null };
      const signal = AbortSignal.any([this.#closing.signal, browser.gone]);
      setMaxListeners(0, signal);
      const means = { fetcher: this.#fetcher, limits: this.#limits, signal };
      try {
        return await browser.withTab((tab, frameId) => renderPage(tab, frameId, page, means));
      } catch (error) {
        this.#closing.signal.throwIfAborted();
        const problem = browser.gone.aborted
          ? String(browser.gone.reason)
          : fetchProblem('browserFailed', { cause: messageOf(error) });
        return { problem, isLost: true };
      }
    });
  }

  /** A browser that could not be had is not tried again until the renderer has been idle. */
  async #living(earlier: Promise<OpenBrowser | null> | undefined): Promise<OpenBrowser | null> {
    const browser = await earlier;
    if (browser !== undefined && !browser?.gone.aborted) return browser;
    await browser?.close();
    const program = findChromium();
    if (!program) return this.#goWithout(noChromium());
    const { openBrowser } = await import('./browser.ts');
    return openBrowser(program, this.#limits.memoryBytes).catch((error: unknown) =>
      this.#goWithout(`the browser ${program} did not start (${messageOf(error).split('\n')[0]})`),
    );
  }

  #goWithout(why: string): null {
    if (!noticesGiven.has(why)) this.#onNotice?.(`Pages are read without their scripts, because ${why}.`);
    if (this.#onNotice) noticesGiven.add(why);
    return null;
  }

  #closeBrowsers(): Promise<unknown> {
    const { shared, spare } = this.#browsers;
    this.#browsers.shared = this.#browsers.spare = undefined;
    const closings = [shared, spare].map(async (browser) => (await browser)?.close());
    return (this.#closed = Promise.all([this.#closed, ...closings]).then(() => {}));
  }
}
