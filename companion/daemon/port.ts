import { UserError } from '../../core/errors.ts';
import { DEFAULT_PORT } from '../../core/protocol/routes/api.ts';

/** `NOREN_PORT`, or the default. 0 lets the system choose. */
export function configuredPort(): number {
  const text = process.env.NOREN_PORT || String(DEFAULT_PORT);
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new UserError(`NOREN_PORT is "${text}", which is no port number.`);
}
