import { fetchProblem } from '../../core/messages/english.ts';
import { RedirectCookies } from './cookies.ts';
import { exchange, type Answer, type ExchangeOptions } from './exchange.ts';
import type { Failure } from './failure.ts';
import { isRedirect, redirectTarget } from './headers.ts';
import { MAX_REDIRECTS } from './limits.ts';

export type Followed = (Answer | Failure) & {
  /** The last address asked. */
  url: string;
  /** The addresses that redirected, in order. */
  redirects: string[];
};

export const REDIRECT_LOOP: Failure = { cause: 'redirect-loop', detail: fetchProblem('redirectLoop') };
export const BAD_REDIRECT: Failure = { cause: 'bad-answer', detail: fetchProblem('badRedirect') };

/** Asks for `start` and follows its redirects. A public hop may not lead to a private one. */
export async function follow(start: string, options: ExchangeOptions, ask = exchange): Promise<Followed> {
  const cookies = new RedirectCookies();
  const redirects: string[] = [];
  let { allowPrivate, method, body } = options;
  let url = start;
  while (redirects.length <= MAX_REDIRECTS) {
    const headers = { ...options.headers, ...cookies.headersFor(url) };
    const answer = await ask(url, { ...options, allowPrivate, method, body, headers });
    if ('cause' in answer || !isRedirect(answer.status)) return { ...answer, url, redirects };
    const target = redirectTarget(url, answer.headers);
    if (!target) return { ...BAD_REDIRECT, url, redirects };
    cookies.keep(url, answer.headers);
    if (answer.status === 303) [method, body] = ['GET', undefined];
    redirects.push(url);
    [url, allowPrivate] = [target, answer.isPrivate];
  }
  return { ...REDIRECT_LOOP, url, redirects };
}
