import dns, { type LookupAddress } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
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

async function resolve(hostname: string): Promise<LookupAddress[]> {
  return isLocalhostName(hostname) ? LOOPBACK : dns.promises.lookup(hostname, { all: true });
}

/**
 * A socket's `lookup` that lets `choose` pick among the answers. The check sits here, and not before the
 * request, so that the address that was checked is the one connected to.
 */
export function lookupWith(
  choose: (hostname: string, found: LookupAddress[]) => LookupAddress[],
): LookupFunction {
  return (hostname, options, callback) => {
    resolve(hostname).then(
      (found) => {
        const chosen = choose(hostname, found);
        const [first] = chosen;
        if (!first) callback(privateAddressError(hostname), []);
        else if (options.all) callback(null, chosen);
        else callback(null, first.address, first.family);
      },
      (error: NodeJS.ErrnoException) => callback(error, []),
    );
  };
}

export function privateAddressError(hostname: string): Error {
  const message = `${hostname} is a private address, and a public page led to it`;
  return Object.assign(new Error(message), { code: PRIVATE_ADDRESS_CODE });
}
