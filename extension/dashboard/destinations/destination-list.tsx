import type { JSX } from 'preact';
import { sectionName } from '../../../core/messages/dashboard.ts';
import { destinationText as t } from '../../../core/messages/look-up.ts';
import { background } from '../../client/background.ts';
import type { Destination } from '../../store/schema.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { DownloadProgress, SourceCredits, SourceProblems } from '../../ui/sources.tsx';
import { formatBytes, formatDate } from '../format.ts';
import { ActionButton, DeleteButton } from '../parts/buttons.tsx';
import { Empty, Show } from '../parts/layout.tsx';
import { Table, type Column } from '../parts/table.tsx';
import { nameOfPlace, whereabouts } from './add-destination.tsx';

const nameOf = ({ place, regions, around }: Destination): string =>
  nameOfPlace(place) ?? (around ? t('around', { place: around }) : whereabouts(place, regions));

/** `none` is said when there are no destinations. */
export function DestinationList({ none }: { none?: string }): JSX.Element {
  return (
    <Show loaded={useLoaded(() => background.listDestinations(), { topics: ['destinations'] })}>
      {(destinations) =>
        destinations.length === 0 ? (
          none && <Empty text={none} />
        ) : (
          <>
            <Table
              label={sectionName('destinations')}
              rows={destinations}
              keyOf={({ id }) => id}
              columns={columns()}
            />
            <SourceCredits sources={destinations.flatMap(({ credited }) => credited)} />
          </>
        )
      }
    </Show>
  );
}

const columns = (): Column<Destination>[] => [
  {
    title: t('name'),
    kind: 'main',
    cell: (destination) => (
      <>
        {nameOf(destination)}
        <small>{whereabouts(destination.place, destination.regions)}</small>
        {!destination.download && <SourceProblems problems={destination.problems} />}
      </>
    ),
  },
  { title: t('lodgings'), kind: 'number', cell: ({ lodgings }) => lodgings },
  { title: t('withSite'), kind: 'number', cell: ({ withSite }) => withSite },
  { title: t('size'), kind: 'number', cell: ({ bytes }) => formatBytes(bytes) },
  {
    title: t('loaded'),
    kind: 'titled',
    cell: ({ download, loadedAt }) => (
      <span class="loaded" role="status">
        {download ? t('waiting') : loadedAt ? formatDate(loadedAt) : t('notLoaded')}
        <DownloadProgress download={download} />
      </span>
    ),
  },
  { title: t('actions'), kind: 'actions', cell: (destination) => <Actions destination={destination} /> },
];

function Actions({ destination }: { destination: Destination }): JSX.Element {
  const { id } = destination;
  const place = nameOf(destination);
  return (
    <>
      <ActionButton
        variant="quiet"
        text={t('refresh')}
        subject={place}
        onPress={() => background.refreshDestination(id)}
      />
      <DeleteButton
        variant="quiet"
        text={t('remove')}
        subject={place}
        question={t('removeQuestion', { place })}
        consequence={t('removeConsequence')}
        onSubmit={() => background.removeDestination(id)}
      />
    </>
  );
}
