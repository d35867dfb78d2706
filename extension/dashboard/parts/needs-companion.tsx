import type { ComponentChildren, JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { connectionText } from '../../../core/messages/connection.ts';
import { common } from '../../../core/messages/dashboard.ts';
import type { ConnectionStatus } from '../../connection.ts';
import { askConsent } from '../../consent.ts';
import { background } from '../../client/background.ts';
import { ConnectionContext } from '../companion.ts';
import { ActionButton } from './buttons.tsx';
import { Empty, Loading } from './layout.tsx';
import { toast } from './toast.tsx';

/** Draws its children while the companion answers, and otherwise says what is wrong. */
export function NeedsCompanion({ children }: { children?: ComponentChildren }): JSX.Element {
  const status = useContext(ConnectionContext)?.status;
  if (!status) return <Loading />;
  if (status === 'connected') return <>{children}</>;
  return (
    <Empty text={connectionText(status)}>
      {status === 'unpaired' ? (
        <a class="button primary" href="#settings">
          {common('addCompanion')}
        </a>
      ) : (
        <ReconnectButton status={status} />
      )}
    </Empty>
  );
}

export function ReconnectButton({ status }: { status: ConnectionStatus }): JSX.Element {
  const reconnect = async (): Promise<void> => {
    await askConsent();
    toast(connectionText((await background.syncNow()).status));
  };
  return <ActionButton text={common(status === 'needs-consent' ? 'allow' : 'retry')} onPress={reconnect} />;
}
