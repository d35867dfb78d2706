import dns, { type LookupAddress } from 'node:dns';
import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';

export const PRIVATE_ADDRESS_CODE = 'NOREN_PRIVATE_ADDRESS';

const LOOPBACK: LookupAddress[] = [
  { address: '127.0.0.1', family: 4 },
  { address: '::1', family: 6 },
];

const isLocalhostName = (hostname: string): boolean => /(^|\.)localhost\.?$/i.test(hostname);

/** True for every address that is not on the public internet, also when IPv6 wraps it. */
export function isPrivateAddress(address: string): boolean {
  const parsed = ipaddr.process(address);
  // A network with only IPv6 reaches the whole IPv4 internet through this prefix.
  if (parsed.range() === 'rfc6052') return isPrivateAddress(parsed.toByteArray().slice(12).join('.'));
  const isIpv4Compatible = parsed.kind() === 'ipv6' && parsed.match(ipaddr.parse('::'), 96);
  return isIpv4Compatible || parsed.range() !== 'unicast';
}

/** What can be told without DNS: a literal private address, or a `localhost` name. */
export function isPrivateHostname(hostname: string): boolean {
  const bare = hostname.startsWith('[') ? hostname.slice(1, -1) : hostname;
  return isIP(bare) ? isPrivateAddress(bare) : isLocalhostName(bare);
}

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
  const message = `${hostname} is a private address, and a public page led to it`;
  return Object.assign(new Error(message), { code: PRIVATE_ADDRESS_CODE });
}
