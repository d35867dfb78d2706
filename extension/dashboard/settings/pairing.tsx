import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { connectionText } from '../../../core/messages/connection.ts';
import { settingsText as t } from '../../../core/messages/settings.ts';
import { formatNumber } from '../../../core/messages/translator.ts';
import type { Connection } from '../../connection.ts';
import { askConsent } from '../../consent.ts';
import { background } from '../../client/background.ts';
import { ConnectionContext, useStatus } from '../companion.ts';
import type { FormValues } from '../form-values.ts';
import { formatTime } from '../format.ts';
import { ActionButton, DeleteButton } from '../parts/buttons.tsx';
import { Input } from '../parts/fields.tsx';
import { Form } from '../parts/form.tsx';
import { Card, Loading } from '../parts/layout.tsx';
import { ReconnectButton } from '../parts/needs-companion.tsx';
import { toast } from '../parts/toast.tsx';

export function Pairing(): JSX.Element {
  const connection = useContext(ConnectionContext);
  const isPaired = connection && connection.status !== 'unpaired';
  return (
    <Card title={t('companion')} hint={t('companionHint')}>
      {!connection ? <Loading /> : isPaired ? <Paired connection={connection} /> : <HowToPair />}
    </Card>
  );
}

function HowToPair(): JSX.Element {
  const retry = async (): Promise<void> => {
    await askConsent();
    const { status } = await background.connect();
    toast(status === 'unpaired' ? t('notFound') : connectionText(status));
  };
  const pair = async (values: FormValues): Promise<void> => {
    await askConsent();
    toast(connectionText((await background.pair(values.text('code'))).status));
  };
  return (
    <div class="columns pairing">
      <div class="stack">
        <p>{t('install')}</p>
        <code>noren install</code>
        <div class="row">
          <ActionButton text={t('lookAgain')} onPress={retry} />
        </div>
      </div>
      <div class="stack one-line">
        <p>{t('byCode')}</p>
        <code>noren pair</code>
        <Form submit={t('pair')} onSubmit={pair}>
          <Input name="code" label={t('code')} placeholder="47821-XXXX-XXXX" required spellcheck={false} />
        </Form>
      </div>
    </div>
  );
}

function Paired({ connection: { status, syncedAt, waiting } }: { connection: Connection }): JSX.Element {
  const companion = useStatus();
  const sync = async (): Promise<void> => toast(connectionText((await background.syncNow()).status));
  const facts = [
    [t('syncedAt'), syncedAt && formatTime(syncedAt)],
    [t('unsent'), waiting > 0 && formatNumber(waiting)],
    [t('tasks'), companion?.tasks.join(', ')],
    [t('version'), companion?.version],
    [t('home'), companion?.home],
  ];
  return (
    <>
      <p class={`note tone-${status === 'connected' ? 'official' : 'third-party'}`}>
        {connectionText(status)}
      </p>
      <dl class="facts">
        {facts
          .filter(([, value]) => value)
          .map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
      </dl>
      <div class="row">
        {status === 'connected' ? (
          <ActionButton text={t('syncNow')} onPress={sync} />
        ) : (
          <ReconnectButton status={status} />
        )}
        <DeleteButton
          text={t('unpair')}
          question={t('unpairQuestion')}
          consequence={t('unpairConsequence')}
          onSubmit={() => background.unpair()}
        />
      </div>
    </>
  );
}
