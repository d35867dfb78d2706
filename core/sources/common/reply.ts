import * as v from 'valibot';
import { UserError } from '../../errors.ts';
import { sourceProblem } from '../../messages/english.ts';

export interface Reply {
  status: number;
  text: string;
}

/** A failure that asking again will not mend, so the source is left alone for the rest of the run. */
export class SourceDown extends UserError {
  override name = 'SourceDown';
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function errorOfStatus(status: number): Error {
  if (status === 429) return new SourceDown(sourceProblem('rateLimit'));
  if (status === 404) return new SourceDown(sourceProblem('notFound'));
  if ([401, 403, 406].includes(status)) return new SourceDown(sourceProblem('refused', { status }));
  return new UserError(sourceProblem('status', { status }));
}

/** The body of a good answer. Anything else is thrown as a clause that names the cause. */
export function jsonOf<Schema extends v.GenericSchema>(reply: Reply, schema: Schema): v.InferOutput<Schema> {
  if (reply.status !== 200) throw errorOfStatus(reply.status);
  const parsed = v.safeParse(schema, parseJson(reply.text));
  if (!parsed.success) throw new Error(sourceProblem('notJson'));
  return parsed.output;
}
