import * as v from 'valibot';
import { sourceProblem } from '../messages/english.ts';
import { cleanUrl } from '../page/url.ts';
import type { ServiceClient } from './client/client.ts';
import { jsonOf, SourceDown, type Reply } from './common/reply.ts';
import type { Findings, Source } from './common/source.ts';

const AnswerSchema = v.object({
  results: v.array(v.object({ url: v.optional(v.unknown()) })),
  unresponsive_engines: v.optional(v.array(v.array(v.unknown())), []),
});

/** Users paste the front page, the search page or a whole query. */
function searchEndpoint(address: string): URL {
  const endpoint = new URL(address);
  endpoint.pathname = `${endpoint.pathname.replace(/\/+$/, '').replace(/\/search$/, '')}/search`;
  endpoint.searchParams.set('format', 'json');
  return endpoint;
}

function readResults(reply: Reply): { urls: string[]; failures: { engine: string; cause: string }[] } {
  if (reply.status === 403) {
    throw new SourceDown(sourceProblem('jsonOff'));
  }
  if (reply.status === 429) {
    throw new SourceDown(sourceProblem('limiter'));
  }
  const { results, unresponsive_engines } = jsonOf(reply, AnswerSchema);
  return {
    urls: results.flatMap(({ url }) => (typeof url === 'string' && cleanUrl(url)) || []),
    failures: unresponsive_engines.map(([engine, cause]) => ({
      engine: String(engine),
      cause: String(cause),
    })),
  };
}

class Searxng implements Source {
  readonly #address: string;
  readonly #client: ServiceClient;
  /** The engines that were failing while others still gave results. */
  #knownFailures = new Set<string>();

  constructor(address: string, client: ServiceClient) {
    this.#address = address;
    this.#client = client;
  }

  /** There is no total, so it pages on until nothing new comes. */
  async *search(words: string, limit: number): Findings {
    const seen = new Set<string>();
    for (let page = 1; seen.size < limit; page++) {
      const urls = await this.#resultPage(words, page);
      const fresh = [...new Set(urls)].filter((url) => !seen.has(url)).slice(0, limit - seen.size);
      if (fresh.length === 0) return;
      for (const url of fresh) {
        seen.add(url);
        yield { url };
      }
    }
  }

  async probe(): Promise<void> {
    await this.#resultPage('hotel', 1);
  }

  async #resultPage(words: string, page: number): Promise<string[]> {
    const endpoint = searchEndpoint(this.#address);
    // A word that starts with one of these would pick an engine, a language or a time limit.
    endpoint.searchParams.set('q', words.replace(/(^|\s)[!:?<]+/g, '$1'));
    endpoint.searchParams.set('pageno', String(page));
    const { urls, failures } = await this.#client.ask({ url: endpoint.href }, readResults);
    if (urls.length > 0) this.#knownFailures = new Set(failures.map(({ engine }) => engine));
    else if (page === 1 && failures.some(({ engine }) => !this.#knownFailures.has(engine))) {
      const causes = failures.map(({ engine, cause }) => `${engine}: ${cause}`);
      throw new Error(sourceProblem('enginesDown', { engines: causes.join('; ') }));
    }
    return urls;
  }
}

export const openSearxng = (address: string, client: ServiceClient): Source => new Searxng(address, client);
