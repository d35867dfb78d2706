import { messageOf } from '../../core/errors.ts';
import { ConnectionError } from '../connection.ts';
import { connectionText } from '../../core/messages/connection.ts';
import { translateProblem } from '../../core/messages/translate-problem.ts';

export function describeProblem(error: unknown): string {
  return error instanceof ConnectionError ? connectionText(error.status) : translateProblem(messageOf(error));
}
