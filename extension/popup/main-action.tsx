import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { lookUpText as t } from '../../core/messages/look-up.ts';
import type { LookUpKind } from '../background/look-up.ts';
import { background } from '../client/background.ts';
import { askConsent } from '../consent.ts';
import { isWebAddress } from '../ui/format.ts';
import { useAction, useLoaded } from '../ui/hooks.ts';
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

  const isOwnSite = verdict.verdict === 'official';
  const { officialUrl } = verdict;
  const target = !isOwnSite && officialUrl && isWebAddress(officialUrl) ? officialUrl : null;
  const hasSite = isOwnSite || target !== null || verdict.verdict === 'booking-engine';
  const kind: LookUpKind = hasSite || (verdict.rivals.length > 0 && !isPrivate) ? 'check' : 'find';
  const isOpen =
    kind === 'find' || (!isPrivate && !verdict.confirmed && !(target && verdict.officialConfirmed));
  const outcome = state?.step === 'done' && !busy ? state.outcome : null;
  const isWaiting = isOpen && state && state.step !== 'done';
  const offersSearch = !hasSite && outcome !== null;

  async function lookUp(): Promise<void> {
    const { isAnswered, namesake, problems } = await background.lookUp(tabId, kind);
    // A new tab would close the popup before a namesake or a failure had been read.
    if (kind === 'find' && !isAnswered && !namesake && problems.length === 0)
      await background.searchWeb(tabId);
  }
  const begin = (): void =>
    run(async () => {
      if (isPrivate) await background.searchWeb(tabId);
      else if (await background.needsConsent()) setAsking(true);
      else await lookUp();
    });
  const answer = (agrees: boolean): void =>
    run(async () => {
      if (agrees && (await askConsent())) await background.updatePreferences({ mayAskSources: true });
      setAsking(false);
      await lookUp();
    });

  return (
    <>
      <OfficialSite tabId={tabId} verdict={verdict} target={target} />
      {isAsking && <ConsentQuestion onAnswer={answer} />}
      {isOpen && !isAsking && (
        <button
          class={target || offersSearch ? '' : 'primary'}
          aria-disabled={busy || Boolean(isWaiting && !target && state.step !== 'loading')}
          onClick={begin}
        >
          {t(kind)}
        </button>
      )}
      <div class="look-up" role="status">
        {isWaiting && (busy || !target) && <LookUpProgress state={state} />}
        {outcome && <LookUpOutcome kind={kind} outcome={outcome} isOpen={isOpen} />}
      </div>
      {offersSearch && (
        <button class="primary" onClick={() => void background.searchWeb(tabId)}>
          {t('searchWeb')}
        </button>
      )}
      <Problem text={problem} />
    </>
  );
}
