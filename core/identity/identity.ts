import { isPlaceless } from '../page/phones/phones.ts';
import type { Position } from '../protocol/verdict.ts';
import { remember } from '../remember.ts';

/** What tells one establishment from another. */
export interface Identity {
  name: string | null;
  aliases: string[];
  phones: string[];
  address: string | null;
  country: string | null;
  position: Position | null;
}

export const NO_IDENTITY: Identity = {
  name: null,
  aliases: [],
  phones: [],
  address: null,
  country: null,
  position: null,
};

export function identityOf({ name, aliases, phones, address, country, position }: Identity): Identity {
  return { name, aliases, phones, address, country, position };
}

const reachOf = remember((phone) => (isPlaceless(phone) ? 'national' : 'local'));

/** Whether a number tells a place. A toll-free one may serve a whole chain. */
export const hasArea = (phone: string): boolean => reachOf(phone) === 'local';
