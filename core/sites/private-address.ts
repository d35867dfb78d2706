import ipaddr from 'ipaddr.js';

export const isLocalhostName = (hostname: string): boolean => /(^|\.)localhost\.?$/i.test(hostname);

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
  return ipaddr.isValid(bare) ? isPrivateAddress(bare) : isLocalhostName(bare);
}
