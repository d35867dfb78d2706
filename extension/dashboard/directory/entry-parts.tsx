import type { JSX } from 'preact';
import { directoryText as t, statusName } from '../../../core/messages/directory.ts';
import type { Establishment } from '../../../core/protocol/establishment.ts';
import { SourceCredits, sourceOf } from '../../ui/sources.tsx';
import { VerdictMark } from '../../ui/verdict-mark.tsx';
import { certaintyOf } from '../../../core/verdict/own-sites.ts';
import { Chip, EditedChip } from '../parts/chip.tsx';
import { linkTo } from '../navigation.ts';

export function EntryLink({ entry }: { entry: Establishment }): JSX.Element {
  return <a href={linkTo('directory', 'entries', entry.id)}>{entry.name ?? t('unnamed')}</a>;
}

export function EntryStatus({ entry }: { entry: Establishment }): JSX.Element {
  const { officialUrl, confirmed, correction, changes } = entry;
  return (
    <span class="row entry-status">
      <span class="marked">
        <VerdictMark kind={officialUrl ? 'official' : 'other'} confirmed={confirmed && !!officialUrl} />
        {statusName(certaintyOf(entry) ?? 'no-site')}
      </span>
      {changes.length > 0 && (
        <Chip tone="third-party" icon="warning">
          {statusName('changed')}
        </Chip>
      )}
      {correction && <EditedChip text={statusName(correction.hidden ? 'hidden' : 'corrected')} />}
    </span>
  );
}

/** The notices that the sources of these entries ask for. */
export function Credits({ entries }: { entries: Establishment[] }): JSX.Element {
  return <SourceCredits sources={entries.flatMap(({ evidence }) => evidence.map(sourceOf))} />;
}
