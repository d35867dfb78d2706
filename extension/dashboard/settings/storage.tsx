import type { JSX } from 'preact';
import { settingsText as t } from '../../../core/messages/settings.ts';
import { background } from '../../client/background.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { useStatus } from '../companion.ts';
import { formatBytes } from '../format.ts';
import { DeleteButton } from '../parts/buttons.tsx';
import { Figures } from '../parts/figures.tsx';
import { Card, Show } from '../parts/layout.tsx';
import { EraseButton } from './erase-button.tsx';

async function measure(): Promise<Awaited<ReturnType<typeof background.storageUsed>> & { imported: number }> {
  const { total, counts } = await background.searchDirectory({ origin: 'import', limit: 0 });
  return { ...(await background.storageUsed()), imported: total + (counts.hidden ?? 0) };
}

export function Storage(): JSX.Element {
  const companion = useStatus();
  const loaded = useLoaded(measure, { topics: ['directory', 'labels', 'models'] });
  const imported = loaded.value?.imported ?? 0;
  return (
    <Card title={t('storage')} hint={t('storageHint')}>
      <Show loaded={loaded}>
        {({ bytes, entries, labels, models }) => (
          <Figures
            figures={[
              [t('inBrowser'), formatBytes(bytes)],
              [t('inCompanion'), companion ? formatBytes(companion.storedBytes) : '–'],
              [t('entries'), entries],
              [t('labels'), labels],
              [t('models'), models],
            ]}
          />
        )}
      </Show>
      <div class="row">
        {imported > 0 && (
          <DeleteButton
            text={t('removeImported')}
            question={t('removeImportedQuestion')}
            consequence={t('removeImportedConsequence', { count: imported })}
            onSubmit={() => background.removeImportedEntries()}
          />
        )}
        <EraseButton />
      </div>
    </Card>
  );
}
