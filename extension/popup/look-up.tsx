import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { lookUpText as t } from '../../core/messages/look-up.ts';
import type { Verdict } from '../../core/protocol/verdict.ts';
import type { LookUpKind, Outcome, Progress } from '../background/look-up.ts';
import { useSourceNames } from '../client/source-names.ts';
import { shortAddress } from '../ui/format.ts';
import { SiteLink } from '../ui/site-link.tsx';
import { DownloadProgress, SourceProblems } from '../ui/sources.tsx';

export function ConsentQuestion({ onAnswer }: { onAnswer(agrees: boolean): void }): JSX.Element {
  const question = useRef<HTMLDivElement>(null);
  // It takes the place of the button that had the focus.
  useLayoutEffect(() => question.current?.focus(), []);
  return (
    <div class="consent" role="group" aria-labelledby="consent" tabIndex={-1} ref={question}>
      <p id="consent">
        {t('consent', { sources: useSourceNames() })} {t('consentCheck')} {t('consentOnce')}
      </p>
      <button class="primary" onClick={() => onAnswer(true)}>
        {t('agree')}
      </button>
      <button onClick={() => onAnswer(false)}>{t('decline')}</button>
    </div>
  );
}

export function LookUpProgress({ state }: { state: Progress }): JSX.Element {
  if (state.step !== 'loading') return <p>{t(state.step)}</p>;
  const { place, download } = state.destination;
  const [name] = place.names;
  return (
    <>
      <p>{name ? t('loading', { place: name }) : t('loadingHere')}</p>
      <DownloadProgress download={download} />
      <small class="muted">{t('goesOn')}</small>
    </>
  );
}

interface OutcomeProps {
  kind: LookUpKind;
  outcome: Outcome;
  verdict: Verdict;
  /** The question has still no answer. */
  isOpen: boolean;
}

export function LookUpOutcome({ kind, outcome, verdict, isOpen }: OutcomeProps): JSX.Element {
  const { isAnswered, wasAsked, isUnplaced, namesake, followed, problems } = outcome;
  // Nobody expects the lodging's address to lead to a portal.
  const isPortal = verdict.verdict === 'third-party' && !verdict.posing;
  const told = followed.filter((each) => !(isPortal && each.outcome === 'elsewhere'));
  const isUnanswered = isOpen && !isAnswered;
  const silence = wasAsked
    ? kind === 'find'
      ? 'noSiteKnown'
      : 'nothingFound'
    : isUnplaced
      ? 'unplaced'
      : 'noSourceAnswered';
  return (
    <>
      {told.map(({ url, outcome: found }) => (
        <p key={url}>{t(found, { site: shortAddress(url) })}</p>
      ))}
      {isUnanswered && told.length === 0 && !namesake && <p>{t(silence)}</p>}
      {isUnanswered && namesake && (
        <p>
          {t('namesake')} <SiteLink url={namesake.officialUrl} />{' '}
          {namesake.address && <span class="muted">({namesake.address})</span>}
        </p>
      )}
      {isUnanswered && <SourceProblems problems={problems} />}
    </>
  );
}
