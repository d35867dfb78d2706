import type { JSX } from 'preact';
import browser from 'webextension-polyfill';
import { lookUpText as t } from '../../core/messages/look-up.ts';
import { officialText } from '../../core/messages/verdict.ts';
import type { Establishment } from '../../core/protocol/establishment.ts';
import { RECORD_SOURCES } from '../../core/protocol/services.ts';
import { certaintyOf as certaintyOfEntry } from '../../core/verdict/own-sites.ts';
import { certaintyOf } from '../ui/badge-kind.ts';
import { shortAddress } from '../ui/format.ts';
import { listOf } from '../ui/sources.tsx';

interface Props {
  tabId: number;
  url: string;
  confirmed: boolean;
  /** The directory's, if it has one. */
  entry?: Establishment;
}

/** The way to the official site, and where that answer comes from. */
export function OfficialSite({ tabId, url, confirmed, entry }: Props): JSX.Element {
  const origin = entry?.officialUrl === url ? originOf(entry) : null;
  const isListed = origin && entry && certaintyOfEntry(entry) === 'listed';
  const go = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    void browser.tabs.update(tabId, { url }).then(() => window.close());
  };
  return (
    <>
      <a class="button primary go" href={url} target="_blank" rel="noreferrer" onClick={go}>
        {officialText('go')}
        <small>
          {shortAddress(url)}
          {!isListed && ` · ${certaintyOf('official', confirmed)}`}
        </small>
      </a>
      {origin && <p class="origin">{origin}</p>}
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
