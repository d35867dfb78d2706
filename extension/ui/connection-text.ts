import { messageOf } from '../../core/errors.ts';
import { ConnectionError } from '../connection.ts';
import { connectionText } from '../../core/messages/connection.ts';

export function describeProblem(error: unknown): string {
  return error instanceof ConnectionError ? connectionText(error.status) : messageOf(error);
}
