import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { lookUpText as t } from '../../core/messages/look-up.ts';
import type { LookUpKind } from '../background/look-up.ts';
import { background } from '../client/background.ts';
import { askConsent } from '../consent.ts';
import { isWebAddress } from '../ui/format.ts';
import { useAction, useLoaded } from '../ui/hooks.ts';
import { SourceCredits, sourceOf } from '../ui/sources.tsx';
import type { AnswerProps } from './answer.tsx';
import { ConsentQuestion, LookUpOutcome, LookUpProgress } from './look-up.tsx';
import { OfficialSite } from './official-site.tsx';
import { Problem } from './problem.tsx';

export function MainAction({ tabId, verdict, isPrivate }: AnswerProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const { run, busy, problem } = useAction();
  const state = useLoaded(() => background.viewLookUp(tabId, verdict.url), {
    topics: ['look-up', 'destinations'],
  }).value;
  const { establishmentId: id } = verdict;
  const entry = useLoaded(async () => (id ? (await background.readEntry(id))?.establishment : undefined), {
    inputs: [id],
    topics: ['directory'],
  }).value;

  const isOwnSite = verdict.verdict === 'official';
  const { officialUrl } = verdict;
  const target = !isOwnSite && officialUrl && isWebAddress(officialUrl) ? officialUrl : null;
  const hasSite = isOwnSite || target !== null || verdict.verdict === 'booking-engine';
  const kind: LookUpKind = hasSite || (verdict.rivals.length > 0 && !isPrivate) ? 'check' : 'find';
  const isOpen =
    kind === 'find' || (!isPrivate && !verdict.confirmed && !(target && verdict.officialConfirmed));
  const outcome = state?.step === 'done' && !busy ? state.outcome : null;
  const progress = isOpen && state?.step !== 'done' ? state : null;
  const isRunning = busy || (progress?.isAsked ?? false);
  // Someone who will not wait for a slow source can search meanwhile.
  const offersSearch = !hasSite && (outcome?.isAnswered === false || progress?.step === 'loading');
  const isExhausted = offersSearch && outcome?.wasAsked && outcome.problems.length === 0;

  async function lookUp(maySearch = true): Promise<void> {
    const { isAnswered, namesake, problems } = await background.lookUp(tabId, kind);
    // A new tab would close the popup before a namesake or a failure had been read.
    const hasNothing = !isAnswered && !namesake && problems.length === 0;
    if (kind === 'find' && hasNothing && maySearch) await background.searchWeb(tabId);
  }
  const begin = (): void =>
    run(async () => {
      if (isPrivate) await background.searchWeb(tabId);
      else if (await background.needsConsent()) setAsking(true);
      else await lookUp();
    });
  const answer = (agrees: boolean): void =>
    run(async () => {
      const hasAgreed = agrees && (await askConsent());
      if (hasAgreed) await background.updatePreferences({ mayAskSources: true });
      setAsking(false);
      await lookUp(hasAgreed);
    });

  return (
    <>
      {target && (
        <OfficialSite tabId={tabId} url={target} confirmed={verdict.officialConfirmed} entry={entry} />
      )}
      {isAsking && <ConsentQuestion onAnswer={answer} />}
      {isOpen && !isAsking && !isExhausted && (
        <button
          class={target || (offersSearch && outcome) ? '' : 'primary'}
          aria-disabled={isRunning}
          onClick={() => isRunning || begin()}
        >
          {t(kind)}
        </button>
      )}
      <div class="look-up" role="status">
        {progress && (isRunning || !target) && <LookUpProgress state={progress} />}
        {outcome && <LookUpOutcome kind={kind} outcome={outcome} verdict={verdict} isOpen={isOpen} />}
      </div>
      {offersSearch && (
        <button class={outcome ? 'primary' : ''} onClick={() => void background.searchWeb(tabId)}>
          {t('searchWeb')}
        </button>
      )}
      <Problem text={problem} />
      <SourceCredits sources={entry?.evidence.map(sourceOf) ?? []} />
    </>
  );
}
