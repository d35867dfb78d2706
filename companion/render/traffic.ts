import type { CDPSession, Protocol } from 'puppeteer-core';
import { fetchProblem } from '../../core/messages/english.ts';
import { domainOf } from '../../core/sites/site.ts';
import type { Answer } from '../net/exchange.ts';
import { failureOfStatus } from '../net/failure.ts';
import { isHtml, isRedirect, isSuccess, redirectTarget } from '../net/headers.ts';
import type { Received } from '../net/receiver.ts';
import { documentOf, fulfilment, requestOf, standInFor } from './answers.ts';
import type { RenderLimits } from './limits.ts';
import type { Asker, PoliteFetcher } from './polite-fetcher.ts';

type Paused = Protocol.Fetch.RequestPausedEvent;

/** A page that has been fetched, and is to be rendered. */
export interface PageToRender extends Asker {
  url: string;
  answer: Answer;
  /** The `Cookie` header that it was asked for with. */
  cookie?: string;
}

export interface Means {
  fetcher: PoliteFetcher;
  limits: RenderLimits;
  signal: AbortSignal;
}

const MOST_RELOADS = 2;
const PASSING = /^(?:server-error|rate-limited|timeout|too-slow|connection-lost|unreachable)$/;
/** Times and random numbers, which make the same request look new. */
const CACHE_BUSTER = /(?<=[?&=])[\d.]{10,}/g;

const withoutQuery = (url: string): string => url.replace(/[?#].*/s, '');

/** Answers every request of one tab. Nothing is ever let through to the browser's own network. */
export class PageTraffic {
  /** Requests that wait for their host or their answer. */
  open = 0;
  /** When a request was last answered, by `performance.now()`. */
  answeredAt = performance.now();
  /** Requests that only repeated one that had been answered. */
  repeats = 0;
  /** Where the page has tried to send its reader. The crawl follows that as it does a refresh. */
  onward: string | null = null;
  /** The first thing that the page asked for and did not get, as a clause for the user. */
  lack: string | null = null;
  /** Set when its own site failed to answer, as it may not next time. */
  wasLetDown = false;
  /** Set when it has used up its requests or bytes. */
  isSpent = false;
  readonly #page: PageToRender;
  readonly #means: Means;
  readonly #answered = new Set<string>();
  /** Requests that were answered from a public address, whose redirects may lead to no private one. */
  readonly #public = new Set<string>();
  #documents = 0;
  #requests = 0;
  #bytes = 0;

  constructor(page: PageToRender, means: Means) {
    this.#page = page;
    this.#means = means;
  }

  async serve(tab: CDPSession, frameId: string): Promise<void> {
    tab.on('Fetch.requestPaused', (paused) => {
      const { requestId, resourceType } = paused;
      const isDocument = resourceType === 'Document';
      // A frame is a page of its own, which the crawl finds as a link.
      const answering = isDocument ? paused.frameId === frameId && this.#navigate(paused) : this.#get(paused);
      Promise.resolve(answering)
        .then((answer) =>
          answer ? tab.send('Fetch.fulfillRequest', fulfilment(requestId, answer)) : Promise.reject(),
        )
        // Any other reason would put an error page in the place of a page that tried to leave.
        .catch(() => tab.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' }))
        .catch(() => {});
    });
    await tab.send('Fetch.enable');
  }

  async #navigate(paused: Paused): Promise<Received | null> {
    const { url, method } = paused.request;
    if (this.#documents++ === 0) return documentOf(this.#page.answer, this.#page.cookie);
    if (method !== 'GET') return null;
    if (withoutQuery(url) !== withoutQuery(this.#page.url)) {
      this.onward ??= url;
      return null;
    }
    // Some pages set a cookie, and load themselves again.
    const answer = this.#documents > MOST_RELOADS + 1 ? null : await this.#fetch(paused);
    if (answer && isRedirect(answer.status)) this.onward ??= redirectTarget(url, answer.headers);
    return answer && isSuccess(answer.status) && isHtml(answer.headers, answer.body)
      ? documentOf(answer)
      : null;
  }

  async #get(paused: Paused): Promise<Received | null> {
    return standInFor(paused) ?? this.#fetch(paused);
  }

  async #fetch(paused: Paused): Promise<Answer | null> {
    const { fetcher, limits, signal } = this.#means;
    const { url } = paused.request;
    const request = requestOf(paused);
    if (!request) return null;
    if (++this.#requests > limits.requests)
      return this.#spend(fetchProblem('scriptsRequests', { count: limits.requests }));
    const key = `${request.method} ${url} ${paused.request.postData}`.replace(CACHE_BUSTER, '');
    if (this.#answered.has(key)) this.repeats += 1;
    const allowPrivate = this.#page.answer.isPrivate && !this.#public.has(paused.redirectedRequestId ?? '');
    const isScript = paused.resourceType === 'Script';
    this.open += 1;
    try {
      const answer = await fetcher.fetch(url, { ...request, allowPrivate, signal }, this.#page, isScript);
      if ('cause' in answer) return this.#miss(url, answer);
      if (answer.status >= 400) this.#miss(url, failureOfStatus(answer.status));
      if (!answer.isPrivate) this.#public.add(paused.requestId);
      this.#bytes += answer.body.length;
      return this.#bytes > limits.bytes
        ? this.#spend(fetchProblem('scriptsBytes', { size: limits.bytes / 2 ** 20 }))
        : answer;
    } finally {
      this.open -= 1;
      this.#answered.add(key);
      this.answeredAt = performance.now();
    }
  }

  #miss(url: string, { cause, detail }: { cause: string; detail: string }): null {
    if (!this.wasLetDown && PASSING.test(cause) && domainOf(url) === domainOf(this.#page.url))
      [this.wasLetDown, this.lack] = [true, null];
    this.lack ??= fetchProblem('scriptsLack', { url: withoutQuery(url).slice(0, 200), cause: detail });
    return null;
  }

  #spend(why: string): null {
    this.isSpent = true;
    this.lack = why;
    return null;
  }
}
