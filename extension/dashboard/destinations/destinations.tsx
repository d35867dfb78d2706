import type { JSX } from 'preact';
import { sectionName } from '../../../core/messages/dashboard.ts';
import { destinationText as t } from '../../../core/messages/look-up.ts';
import { Heading } from '../parts/heading.tsx';
import { Card } from '../parts/layout.tsx';
import { AddDestination } from './add-destination.tsx';
import { DestinationList } from './destination-list.tsx';

export function Destinations(): JSX.Element {
  return (
    <>
      <Heading title={sectionName('destinations')} lead={t('lead')} />
      <Card title={t('add')}>
        <AddDestination />
      </Card>
      <DestinationList none={t('none')} />
    </>
  );
}
