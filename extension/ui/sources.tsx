import type { JSX } from 'preact';
import { distinct } from '../../core/lists.ts';
import { lookUpText as t } from '../../core/messages/look-up.ts';
import { translateProblem } from '../../core/messages/translate-problem.ts';
import { currentLocale } from '../../core/messages/translator.ts';
import type { Evidence } from '../../core/protocol/establishment.ts';
import { RECORD_SOURCES, sourceTitle } from '../../core/protocol/services.ts';
import type { Destination } from '../store/schema.ts';
import { SiteLink } from './site-link.tsx';

export const listOf = (names: string[]): string =>
  new Intl.ListFormat(currentLocale()).format(distinct(names));

export const sourceOf = ({ source, dataset }: Evidence): string => dataset ?? source;

/** The notices that these sources' licences ask for. */
export function SourceCredits({ sources }: { sources: string[] }): JSX.Element | null {
  const credited = RECORD_SOURCES.filter(({ source }) => sources.includes(source));
  if (credited.length === 0) return null;
  return (
    <p class="credits" lang="en">
      {credited.map(({ credit: { notice, url } }) => (
        <SiteLink key={url} url={url}>
          {notice}
        </SiteLink>
      ))}
    </p>
  );
}

export function SourceProblems({
  problems,
}: {
  problems: { source: string; problem: string }[];
}): JSX.Element {
  return (
    <>
      {problems.map(({ source, problem }) => (
        <p key={source} class="source-problem">
          <span class="problem">{t('failed', { source: sourceTitle(source) })}</span>{' '}
          <span class="muted">({translateProblem(problem)})</span>
        </p>
      ))}
    </>
  );
}

/** A bar is drawn only for a source that says how many parts it has. */
export function DownloadProgress({ download }: Pick<Destination, 'download'>): JSX.Element | null {
  if (!download?.progress) return null;
  const { done, total } = download.progress;
  const source = sourceTitle(download.progress.source);
  const text = total > 1 ? t('part', { source, done, total }) : t('asking', { source });
  return (
    <span class="download-progress">
      {total > 1 && <progress value={done} max={total} aria-label={text} />}
      <small class="muted">{text}</small>
    </span>
  );
}
