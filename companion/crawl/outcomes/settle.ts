import { fetchProblem } from '../../../core/messages/english.ts';
import { doubtsAmong, mentions, type Change } from '../../../core/directory/losses/weigh-changes.ts';
import { urlKey } from '../../../core/page/url.ts';
import { addRedirect, markGone } from '../../directory/intake.ts';
import { storedSummary } from '../../directory/known.ts';
import { REDIRECT_LOOP } from '../../net/follow.ts';
import { withoutValidators } from '../../net/headers.ts';
import { storedPage } from '../../pages/read.ts';
import { writePage } from '../../pages/write.ts';
import { countCause } from '../state/counts.ts';
import type { HeldAnswer } from '../state/held-answers.ts';
import type { Run } from '../state/run-state.ts';
import { placeResult } from './results.ts';

type Chain = Change & { key: string; steps: HeldAnswer[] };

/** Tells the directory of the held answers that are to be believed. Call it inside a transaction. */
export function settleHeldAnswers(run: Run): void {
  const answers = new Map(run.held.all().map((answer) => [answer.key, answer]));
  const chains = [...answers.values()].flatMap((start) => chainFrom(run, start, answers) ?? []);
  const doubts = doubtsAmong(chains, [...run.held.answering]);
  const believed = new Set(chains.flatMap((chain) => (doubts.has(chain) ? [] : chain.steps)));
  for (const answer of answers.values()) settle(run, answer, believed.has(answer));
  for (const chain of chains) {
    const doubt = doubts.get(chain);
    if (!doubt) continue;
    run.frontier.markUnread(chain.key, doubt);
    if (chain.known.isHome) run.options.onNotice?.(`${chain.url} could not be read: ${doubt}`);
  }
}

function chainFrom(run: Run, start: HeldAnswer, answers: Map<string, HeldAnswer>): Chain | null {
  const { key, url, known } = start;
  if (!known) return null;
  const steps = [start];
  const endingAt = (endUrl: string, found: Change['found']): Chain => ({
    key,
    url,
    known,
    steps,
    endUrl,
    found,
  });
  let last = start;
  while (last.next) {
    const following = answers.get(urlKey(last.next));
    if (!following) return endingAt(last.next, foundUnheld(run, last.next));
    if (steps.includes(following)) break;
    steps.push(following);
    last = following;
  }
  return endingAt(last.url, last.found ?? { problem: REDIRECT_LOOP.detail });
}

/** What became of an address that gave no page, or gave it before any held redirect led there. */
function foundUnheld({ db, crawl, frontier }: Run, url: string): Change['found'] {
  const { key, state, detail } = frontier.endOf(urlKey(url));
  if (state === 'not-found') return state;
  const summary = state === 'stored' ? storedSummary(db, key, crawl.settings.profile) : undefined;
  if (!summary)
    return {
      problem: fetchProblem('leadsTo', {
        host: new URL(url).host,
        cause: detail ?? fetchProblem('noPageRead'),
      }),
    };
  return { summary, title: '', fingerprint: null, thin: summary.tier > 0 };
}

function settle(run: Run, answer: HeldAnswer, isBelieved: boolean): void {
  const { db, crawl, counts, held } = run;
  const { key, url, known, next, ordinal = 0 } = answer;
  const { profile } = crawl.settings;
  const page = held.release(key);
  if (!page) {
    if (!isBelieved) return;
    return next ? addRedirect(db, url, next, profile) : markGone(db, url, 'not-found', profile);
  }
  const analysis = isBelieved ? page.analysis : { ...page.analysis, wall: 'doubted' as const };
  // If it was a network's page after all, its date would have the site answer "not modified" for ever.
  const isStranger = known && !mentions(analysis.summary, known);
  const headers = isStranger ? withoutValidators(page.headers) : page.headers;
  const written = writePage(db, { ...page, headers, analysis }, Date.now());
  counts.duplicates += Number(written?.isDuplicate ?? false);
  if (!written) countCause(counts, 'unreadable');
  placeResult(run, ordinal, written?.id ?? storedPage(db, url)?.id ?? null);
}
