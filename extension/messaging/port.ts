import { transferHandlers, type Endpoint, type TransferHandler } from 'comlink';
import type { Runtime } from 'webextension-polyfill';
import { ConnectionError } from '../connection.ts';

export const API_PORT_NAME = 'background-api';

/** Lets Comlink talk over a runtime port, which carries JSON only. */
export function endpointOf(port: Runtime.Port): Endpoint {
  let isOpen = true;
  port.onDisconnect.addListener(() => (isOpen = false));
  return {
    // A popup may close before its answer is ready.
    postMessage: (message) => isOpen && port.postMessage(message),
    addEventListener: (_type, listener) =>
      port.onMessage.addListener((data) =>
        (listener as EventListener)(new MessageEvent('message', { data })),
      ),
    // Listeners end with their port.
    removeEventListener: () => {},
  };
}

/** Comlink keeps only an error's name and message. This gives a `ConnectionError` its class back. */
export function reviveConnectionErrors(): void {
  const plain = transferHandlers.get('throw') as TransferHandler<unknown, unknown>;
  transferHandlers.set('throw', {
    ...plain,
    deserialize(thrown) {
      const { name, message } = (thrown as { value?: Partial<Error> }).value ?? {};
      if (name === 'ConnectionError') throw new ConnectionError(message as ConnectionError['status']);
      return plain.deserialize(thrown);
    },
  });
}
