import type { JSX } from 'preact';
import browser from 'webextension-polyfill';
import { lookUpText as t } from '../../core/messages/look-up.ts';
import { officialText } from '../../core/messages/verdict.ts';
import type { Establishment } from '../../core/protocol/establishment.ts';
import { RECORD_SOURCES } from '../../core/protocol/services.ts';
import type { Verdict } from '../../core/protocol/verdict.ts';
import { certaintyOf as certaintyOfEntry } from '../../core/verdict/own-sites.ts';
import { background } from '../client/background.ts';
import { certaintyOf } from '../ui/badge-kind.ts';
import { shortAddress } from '../ui/format.ts';
import { useLoaded } from '../ui/hooks.ts';
import { listOf, SourceCredits, sourceOf } from '../ui/sources.tsx';

interface Props {
  tabId: number;
  verdict: Verdict;
  /** The official site, when this page is not part of it. */
  target: string | null;
}

/** The way to the official site, and where the answer comes from. */
export function OfficialSite({ tabId, verdict, target }: Props): JSX.Element {
  const { establishmentId: id, officialConfirmed } = verdict;
  const entry = useLoaded(async () => (id ? (await background.readEntry(id))?.establishment : undefined), {
    inputs: [id],
    topics: ['directory'],
  }).value;
  const origin = target && entry?.officialUrl === target ? originOf(entry) : null;
  const isListed = origin && entry && certaintyOfEntry(entry) === 'listed';
  return (
    <>
      {target && (
        <GoButton
          tabId={tabId}
          url={target}
          certainty={isListed ? null : certaintyOf('official', officialConfirmed)}
        />
      )}
      {entry && (
        <div class="origin">
          {origin && <p>{origin}</p>}
          <SourceCredits sources={entry.evidence.map(sourceOf)} />
        </div>
      )}
    </>
  );
}

function originOf(entry: Establishment): string | null {
  const grounds = entry.evidence.filter(({ to }) => to === entry.officialUrl);
  const has = (code: string): boolean => grounds.some(({ reason }) => reason.code === code);
  if (has('labelled-own')) return t('fromLabel');
  const listers = RECORD_SOURCES.filter(({ source }) => has(`named-by-${source}`));
  if (listers.length === 0) return null;
  const sources = listOf(listers.map(({ title }) => title));
  if (certaintyOfEntry(entry) === 'listed') return t('listedBy', { sources });
  return t(entry.confirmed && has('own-word') ? 'listedAndRead' : 'listedTwice', { sources });
}

function GoButton({
  tabId,
  url,
  certainty,
}: {
  tabId: number;
  url: string;
  certainty: string | null;
}): JSX.Element {
  const go = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    void browser.tabs.update(tabId, { url }).then(() => window.close());
  };
  return (
    <a class="button primary go" href={url} target="_blank" rel="noreferrer" onClick={go}>
      {officialText('go')}
      <small>{[shortAddress(url), certainty].filter(Boolean).join(' · ')}</small>
    </a>
  );
}
