import { endianness } from 'node:os';
import * as v from 'valibot';
import { NativeRequestSchema, type NativeResponse } from '../../core/protocol/native.ts';
import { describeFailure } from '../failure.ts';
import { openDatabase } from '../store/open.ts';
import { isPaired, pairBrowser } from '../store/pairings.ts';
import type { Presence } from './presence.ts';

const LENGTH_BYTES = 4;
const isLittleEndian = endianness() === 'LE';

/** A message is its length in the machine's byte order, then JSON. */
export function frame(message: unknown): Buffer {
  const json = Buffer.from(JSON.stringify(message));
  return Buffer.concat([new Uint8Array(Uint32Array.of(json.length).buffer), json]);
}

async function readFrame(input: AsyncIterable<Buffer>): Promise<unknown> {
  let bytes = Buffer.alloc(0);
  for await (const chunk of input) {
    bytes = Buffer.concat([bytes, chunk]);
    if (bytes.length < LENGTH_BYTES) continue;
    const end = LENGTH_BYTES + (isLittleEndian ? bytes.readUInt32LE() : bytes.readUInt32BE());
    if (bytes.length >= end) return JSON.parse(bytes.toString('utf8', LENGTH_BYTES, end));
  }
  throw new Error('The browser sent no whole message.');
}

/** The browser starts this host only for the extension named in its manifest, so pairing needs no code. */
export async function answerBrowser(
  input: AsyncIterable<Buffer>,
  home: string,
  startFor: (browser: string) => Promise<Presence>,
): Promise<NativeResponse> {
  try {
    const { browser, token } = v.parse(NativeRequestSchema, await readFrame(input));
    const db = openDatabase(home);
    const { port } = await startFor(browser);
    const answer = { port, token: token && isPaired(db, token) ? token : pairBrowser(db, browser) };
    db.close();
    return answer;
  } catch (error) {
    return { error: describeFailure(error) };
  }
}
