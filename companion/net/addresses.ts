import dns, { type LookupAddress } from 'node:dns';
import { isIP } from 'node:net';
import { fetchProblem } from '../../core/messages/english.ts';
import { isLocalhostName, isPrivateAddress, isPrivateHostname } from '../../core/sites/private-address.ts';

export const PRIVATE_ADDRESS_CODE = 'NOREN_PRIVATE_ADDRESS';

const LOOPBACK: LookupAddress[] = [
  { address: '127.0.0.1', family: 4 },
  { address: '::1', family: 6 },
];

/** Names that resolved to nothing but private addresses. A name sent to a proxy is never resolved. */
const privateNames = new Set<string>();

/** Whether a host that has been asked with private addresses allowed turned out to be on one. */
export const isOnPrivateAddress = (hostname: string): boolean =>
  privateNames.has(hostname) || isPrivateHostname(hostname);

/** The addresses to connect to. The check sits here so that the address that was checked is the one used. */
export async function addressesOf(hostname: string, allowPrivate: boolean): Promise<LookupAddress[]> {
  const found = await resolve(hostname);
  const open = found.filter(({ address }) => !isPrivateAddress(address));
  if (open.length > 0) privateNames.delete(hostname);
  else if (allowPrivate) privateNames.add(hostname);
  else throw privateAddressError(hostname);
  return allowPrivate ? found : open;
}

async function resolve(hostname: string): Promise<LookupAddress[]> {
  const family = isIP(hostname);
  if (family) return [{ address: hostname, family }];
  return isLocalhostName(hostname) ? LOOPBACK : dns.promises.lookup(hostname, { all: true });
}

export function privateAddressError(hostname: string): Error {
  const message = fetchProblem('privateAddress', { host: hostname });
  return Object.assign(new Error(message), { code: PRIVATE_ADDRESS_CODE });
}
