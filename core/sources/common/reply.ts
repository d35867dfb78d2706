import * as v from 'valibot';

export interface Reply {
  status: number;
  text: string;
}

/** A failure that asking again will not mend, so the source is left alone for the rest of the run. */
export class SourceDown extends Error {
  override name = 'SourceDown';
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The body of a good answer. Anything else is thrown as a clause that names the cause. */
export function jsonOf<Schema extends v.GenericSchema>(reply: Reply, schema: Schema): v.InferOutput<Schema> {
  const { status, text } = reply;
  if (status === 429) throw new SourceDown('its rate limit (429) did not lift: try again later');
  if (status === 404) throw new SourceDown('it answered 404: check its address');
  if ([401, 403, 406].includes(status)) throw new SourceDown(`it refused the request (${status})`);
  if (status !== 200) throw new Error(`it answered ${status}`);
  const parsed = v.safeParse(schema, parseJson(text));
  if (!parsed.success) throw new Error('its answer is not the JSON that was asked for: check its address');
  return parsed.output;
}
