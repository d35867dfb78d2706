import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { popupText as t } from '../../core/messages/popup.ts';
import { officialText } from '../../core/messages/verdict.ts';
import type { Findings } from '../background/look-up.ts';
import { background } from '../client/background.ts';
import { isWebAddress, shortAddress } from '../ui/format.ts';
import { useAction } from '../ui/hooks.ts';
import { certaintyOf } from '../ui/verdict-look.ts';
import type { AnswerProps } from './answer.tsx';
import { Problem } from './problem.tsx';

export function MainAction({ tabId, verdict, isPrivate }: AnswerProps): JSX.Element {
  const [findings, setFindings] = useState<Findings | null>(null);
  const { run, busy, problem } = useAction();
  const find = (): void => run(() => background.findOfficialSite(tabId).then(setFindings));
  const check = (): void => run(() => background.checkTab(tabId).then(setFindings));

  const isOwnSite = verdict.verdict === 'official';
  const known = verdict.officialUrl ?? findings?.officialUrl;
  const target = !isOwnSite && known && isWebAddress(known) ? known : null;
  const isConfirmed = verdict.officialUrl ? verdict.officialConfirmed : (findings?.confirmed ?? false);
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
      {offersCheck && findings && !busy && <p role="status">{describe(findings)}</p>}
      <Problem text={problem} />
    </>
  );
}

function describe({ answered, problems }: Findings): string {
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
