import { setMaxListeners } from 'node:events';
import { messageOf } from '../../../core/errors.ts';
import { fetchProblem } from '../../../core/messages/english.ts';
import { exchange, type Answer, type ExchangeOptions } from '../../net/exchange.ts';
import { failureOf, failureOfStatus, type Failure } from '../../net/failure.ts';
import { notHtml, wantsPageBody } from '../../net/fetch-page.ts';
import { BAD_REDIRECT } from '../../net/follow.ts';
import { ACCEPT_HTML, conditionalHeaders, isHtml, isRedirect, isSuccess } from '../../net/headers.ts';
import { retryAfterMs } from '../../../core/retry-after.ts';
import { redirectTarget } from '../../net/headers.ts';
import { PAGE_LIMITS, ROBOTS_LIMITS, SITEMAP_LIMITS } from '../../net/limits.ts';
import { packBody, unpackBody } from '../../pages/packing.ts';
import { NO_RULES, parseRobots } from '../../net/robots.ts';
import { Renderer, type RendererOptions } from '../../render/renderer.ts';
import { AnalysisPool } from './analysis-pool.ts';
import { createAnalyser, type AnalysisSetup } from './analysis.ts';
import { withScriptsRun } from './rendering.ts';
import { readSitemap } from './sitemap.ts';
import type { FailureResult, Visit, Visitor, VisitResult } from './visit.ts';

const RECEIVING: Record<Visit['purpose'], Pick<ExchangeOptions, 'limits' | 'wantsBody' | 'truncate'>> = {
  page: { limits: PAGE_LIMITS, wantsBody: wantsPageBody },
  sitemap: { limits: SITEMAP_LIMITS, wantsBody: isSuccess },
  robots: { limits: ROBOTS_LIMITS, wantsBody: isSuccess, truncate: true },
};

function failed(failure: Failure, answer?: Answer): FailureResult {
  const wait = answer ? retryAfterMs(answer.headers) : null;
  return { kind: 'failure', ...failure, status: answer?.status ?? null, retryAfterMs: wait };
}

function requestHeaders({ purpose, headers, stored }: Visit): ExchangeOptions['headers'] {
  const known = { etag: stored?.headers.etag, lastModified: stored?.headers['last-modified'] };
  return { accept: purpose === 'page' ? ACCEPT_HTML : '*/*', ...conditionalHeaders(known), ...headers };
}

function readRobots(answer: Answer): VisitResult {
  const { status, body, isPrivate } = answer;
  if (status === 429 || status >= 500) return failed(failureOfStatus(status), answer);
  return { kind: 'robots', isPrivate, rules: isSuccess(status) ? parseRobots(body) : NO_RULES };
}

async function readPage(url: string, answer: Answer, pool: AnalysisPool): Promise<VisitResult> {
  const { status, headers, body, isPrivate } = answer;
  try {
    return {
      kind: 'page',
      status,
      headers,
      isPrivate,
      bytes: body.length,
      analysis: await pool.read({ url, headers, body }),
      // Packed here, because the reading thread is the busier one.
      packed: packBody(body),
    };
  } catch (error) {
    return failed(
      { cause: 'unreadable', detail: fetchProblem('unreadable', { cause: messageOf(error) }) },
      answer,
    );
  }
}

async function read(
  visit: Visit,
  answer: Answer,
  pool: AnalysisPool,
  onAnswered?: () => void,
): Promise<VisitResult> {
  const { url, purpose, stored } = visit;
  const { status, headers, body, isPrivate } = answer;
  const target = isRedirect(status) ? redirectTarget(url, headers) : null;
  if (target) return { kind: 'redirect', isPrivate, target, headers, retryAfterMs: retryAfterMs(headers) };
  if (purpose === 'robots') return readRobots(answer);
  if (status === 304 && stored) {
    onAnswered?.();
    return readPage(url, { ...stored, isPrivate, body: unpackBody(stored.packed) }, pool);
  }
  if (!isSuccess(status)) return failed(isRedirect(status) ? BAD_REDIRECT : failureOfStatus(status), answer);
  if (purpose === 'sitemap') {
    return readSitemap(url, body).then(
      (sitemap) => ({ kind: 'sitemap', isPrivate, ...sitemap }),
      (error) => failed(failureOf(error), answer),
    );
  }
  if (!isHtml(headers, body)) return failed(notHtml(headers), answer);
  onAnswered?.();
  return readPage(url, answer, pool);
}

/** Visits from this process. */
export async function createLocalVisitor(setup: AnalysisSetup, options: RendererOptions): Promise<Visitor> {
  const renderer = new Renderer(options);
  const pool = new AnalysisPool(setup, await createAnalyser(setup));
  const closing = new AbortController();
  const { signal } = closing;
  setMaxListeners(0, signal);
  return {
    async visit(visit, onAnswered) {
      const { url, purpose, allowPrivate } = visit;
      const answer = await exchange(url, {
        allowPrivate,
        headers: requestHeaders(visit),
        signal,
        ...RECEIVING[purpose],
      });
      const result = 'cause' in answer ? failed(answer) : await read(visit, answer, pool, onAnswered);
      if (result.kind !== 'page') return result;
      return withScriptsRun(visit, result, renderer, (built) => readPage(url, built, pool));
    },
    async close() {
      closing.abort();
      await Promise.all([pool.close(), renderer.close()]);
    },
  };
}
