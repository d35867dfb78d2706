import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { popupText as t } from '../../core/messages/popup.ts';
import { officialText } from '../../core/messages/verdict.ts';
import type { LookUpResult } from '../background/look-up.ts';
import { background } from '../client/background.ts';
import { isWebAddress, shortAddress } from '../ui/format.ts';
import { useAction } from '../ui/hooks.ts';
import { certaintyOf } from '../ui/badge-kind.ts';
import type { AnswerProps } from './answer.tsx';
import { Problem } from './problem.tsx';

export function MainAction({ tabId, verdict, isPrivate }: AnswerProps): JSX.Element {
  const [result, setResult] = useState<LookUpResult | null>(null);
  const { run, busy, problem } = useAction();
  const find = (): void => run(() => background.findOfficialSite(tabId).then(setResult));
  const check = (): void => run(() => background.checkTab(tabId).then(setResult));

  const isOwnSite = verdict.verdict === 'official';
  const known = verdict.officialUrl ?? result?.officialUrl;
  const target = !isOwnSite && known && isWebAddress(known) ? known : null;
  const isConfirmed = verdict.officialUrl ? verdict.officialConfirmed : (result?.confirmed ?? false);
  const offersFind = !isOwnSite && !target && verdict.verdict !== 'booking-engine';
  // Finding asks the same sources as checking, so the two are never offered together.
  const offersCheck = !isPrivate && !offersFind && !verdict.confirmed && !(target && isConfirmed);

  return (
    <>
      {target && <GoButton tabId={tabId} url={target} confirmed={isConfirmed} />}
      {offersFind && (
        <button class="primary" aria-disabled={busy} onClick={find}>
          {t(busy ? 'asking' : 'find')}
        </button>
      )}
      {offersCheck && (
        <button class={target ? '' : 'primary'} aria-disabled={busy} onClick={check}>
          {t(busy ? 'asking' : 'check')}
        </button>
      )}
      {offersCheck && result && !busy && <p role="status">{describe(result)}</p>}
      <Problem text={problem} />
    </>
  );
}

function describe({ answered, problems }: LookUpResult): string {
  return answered > 0 ? t('nothingFound') : [t('noSourceAnswered'), ...problems].join(' ');
}

function GoButton({
  tabId,
  url,
  confirmed,
}: {
  tabId: number;
  url: string;
  confirmed: boolean;
}): JSX.Element {
  const go = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    void browser.tabs.update(tabId, { url }).then(() => window.close());
  };
  return (
    <a class="button primary go" href={url} target="_blank" rel="noreferrer" onClick={go}>
      {officialText('go')}
      <small>
        {shortAddress(url)} · {certaintyOf('official', confirmed)}
      </small>
    </a>
  );
}
