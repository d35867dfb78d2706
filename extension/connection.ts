export type ConnectionStatus =
  'connected' | 'unpaired' | 'offline' | 'needs-consent' | 'update-extension' | 'update-companion';

/** How the last call to the companion went. */
export interface Connection {
  status: ConnectionStatus;
  port: number | null;
  /** Milliseconds since 1970. */
  syncedAt: number | null;
  /** Labels, corrections and crawls that wait in the outbox. */
  waiting: number;
}

/** The companion could not be asked at all, as against having refused one request. */
export class ConnectionError extends Error {
  override name = 'ConnectionError';
  readonly status: Exclude<ConnectionStatus, 'connected'>;

  constructor(status: ConnectionError['status']) {
    super(status);
    this.status = status;
  }
}
