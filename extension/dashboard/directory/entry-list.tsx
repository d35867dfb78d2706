import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { common } from '../../../core/messages/dashboard.ts';
import { directoryText as t, fieldName, statusName } from '../../../core/messages/directory.ts';
import { destinationText } from '../../../core/messages/look-up.ts';
import { formatNumber } from '../../../core/messages/translator.ts';
import type { Establishment } from '../../../core/protocol/establishment.ts';
import { DIRECTORY_STATUSES, type DirectoryFilter } from '../../../core/protocol/routes/directory.ts';
import { formatPhone } from '../../ui/format.ts';
import { onChange } from '../../messaging/changes.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { SiteLink } from '../../ui/site-link.tsx';
import { useRegionOptions } from './region-options.ts';
import { useIsConnected } from '../companion.ts';
import { optionsOf, Search, Select } from '../parts/fields.tsx';
import { Empty, Show } from '../parts/layout.tsx';
import { PAGE_SIZE, type Column, PagedTable } from '../parts/table.tsx';
import { useProfileOptions } from '../profiles/profile-options.ts';
import { Credits, EntryLink, EntryStatus } from './entry-parts.tsx';
import { ExportButton } from './export-button.tsx';
import { findEntries, type SearchResult } from './find-entries.ts';

/** Outlives the list, so that coming back from an entry finds it as it was left. */
let remembered: { filter: DirectoryFilter; offset: number } = { filter: {}, offset: 0 };
onChange(['erased'], () => (remembered = { filter: {}, offset: 0 }));

export function showEntries(filter: DirectoryFilter): void {
  remembered = { filter, offset: 0 };
  location.hash = '#directory';
}

export function EntryList(): JSX.Element {
  const [view, setView] = useState(remembered);
  const show = (next: typeof view): void => setView((remembered = next));
  const filter = { ...view.filter, region: useIsConnected() ? view.filter.region : undefined };
  const paging = {
    range: { offset: view.offset, limit: PAGE_SIZE },
    moveTo: (offset: number) => show({ filter, offset }),
  };
  const loaded = useLoaded(
    async () => ({
      ...(await findEntries(filter, paging.range)),
      isFiltered: Object.values(filter).some(Boolean),
    }),
    { inputs: [JSON.stringify(filter), view.offset], topics: ['directory'] },
  );
  return (
    <Show loaded={loaded}>
      {({ isFiltered, ...found }) =>
        found.total === 0 && !isFiltered && !found.counts?.hidden ? (
          <NoEntries />
        ) : (
          <>
            <Filters
              filter={filter}
              found={found}
              onChange={(changes) => show({ filter: { ...filter, ...changes }, offset: 0 })}
            />
            <PagedTable
              label={t('entries')}
              rows={found.establishments}
              keyOf={({ id }) => id}
              columns={entryColumns()}
              paging={paging}
              total={found.total}
              none={common('noMatch')}
            />
            <Credits entries={found.establishments} />
          </>
        )
      }
    </Show>
  );
}

function NoEntries(): JSX.Element {
  const isConnected = useIsConnected();
  return (
    <Empty text={t('none')}>
      <a href="#destinations">{destinationText('add')}</a>
      {!isConnected && <a href="#settings">{common('addCompanion')}</a>}
    </Empty>
  );
}

interface FilterProps {
  filter: DirectoryFilter;
  found: SearchResult;
  onChange(changes: DirectoryFilter): void;
}

function Filters({ filter, found: { counts, total }, onChange }: FilterProps): JSX.Element {
  const regions = useRegionOptions();
  const profiles = useProfileOptions();
  const all: ['', string] = ['', common('all')];
  const statuses = optionsOf(
    DIRECTORY_STATUSES,
    (status) => statusName(status) + (counts ? ` (${formatNumber(counts[status] ?? 0)})` : ''),
  );
  return (
    <div class="filters" role="search">
      <Search
        query={filter.query ?? ''}
        placeholder={t('searchHint')}
        onSearch={(query) => onChange({ query })}
      />
      <Select
        label={t('status')}
        options={[all, ...statuses]}
        chosen={filter.status}
        onChoose={(status) => onChange({ status: status || undefined })}
      />
      {regions.length > 0 && (
        <Select
          label={t('region')}
          options={[all, ...regions, ['all', t('everywhere')]]}
          chosen={filter.region}
          onChoose={(region) => onChange({ region: region || undefined })}
        />
      )}
      <Select
        label={common('profile')}
        options={[all, ...profiles]}
        chosen={filter.profile}
        onChoose={(profile) => onChange({ profile: profile || undefined })}
      />
      <ExportButton filter={filter} total={total} />
    </div>
  );
}

function entryColumns(): Column<Establishment>[] {
  return [
    {
      title: fieldName('name'),
      kind: 'main',
      cell: (entry) => (
        <>
          <EntryLink entry={entry} />
          <small>{entry.address}</small>
        </>
      ),
    },
    {
      title: fieldName('phones'),
      kind: 'short',
      cell: ({ phones: [phone] }) => phone && formatPhone(phone),
    },
    {
      title: fieldName('officialUrl'),
      cell: ({ officialUrl }) => officialUrl && <SiteLink url={officialUrl} />,
    },
    { title: t('status'), kind: 'short', cell: (entry) => <EntryStatus entry={entry} /> },
  ];
}
