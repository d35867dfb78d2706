import type { LookupFunction } from 'node:net';
import { EnvHttpProxyAgent, type Dispatcher } from 'undici';
import { UserError } from '../../core/errors.ts';
import { isPrivateAddress, isPrivateHostname, lookupWith } from './addresses.ts';
import { CONNECT_TIMEOUT_MS } from './limits.ts';

interface Proxies {
  httpProxy: string;
  httpsProxy: string;
  noProxy: string;
}

/** Names that resolved to nothing but private addresses. A name sent to a proxy is never resolved. */
const privateNames = new Set<string>();

const anyAddress = lookupWith((hostname, found) => {
  if (found.every(({ address }) => isPrivateAddress(address))) privateNames.add(hostname);
  else privateNames.delete(hostname);
  return found;
});
const publicAddress = lookupWith((_, found) => found.filter(({ address }) => !isPrivateAddress(address)));

/** Whether a host that has been asked with private addresses allowed turned out to be on one. */
export const isOnPrivateAddress = (hostname: string): boolean =>
  privateNames.has(hostname) || isPrivateHostname(hostname);

const variable = (name: string): string => process.env[name.toLowerCase()] || process.env[name] || '';

function proxyAddress(name: string): string {
  const value = variable(name).trim();
  const address = value === '' || value.includes('://') ? value : `http://${value}`;
  if (address === '' || (URL.canParse(address) && /^(https?|socks5?):/i.test(address))) return address;
  throw new UserError(`${name} is not a proxy address such as http://proxy.example:8080`);
}

function createDispatcher(proxies: Proxies, lookup: LookupFunction): Dispatcher {
  return new EnvHttpProxyAgent({
    ...proxies,
    // Many proxies refuse CONNECT to port 80.
    proxyTunnel: false,
    connect: { lookup, timeout: CONNECT_TIMEOUT_MS, autoSelectFamily: true },
  });
}

let current: { environment: string; open: Dispatcher; guarded: Dispatcher } | undefined;

/** The two share no connections, so a public-only request never reuses one to a private address. */
export function dispatcherFor(allowPrivate: boolean): Dispatcher {
  const environment = ['HTTP_PROXY', 'HTTPS_PROXY', 'NO_PROXY'].map(variable).join('\n');
  if (current?.environment !== environment) {
    const proxies = {
      httpProxy: proxyAddress('HTTP_PROXY'),
      httpsProxy: proxyAddress('HTTPS_PROXY'),
      noProxy: variable('NO_PROXY'),
    };
    current = {
      environment,
      open: createDispatcher(proxies, anyAddress),
      guarded: createDispatcher(proxies, publicAddress),
    };
  }
  return allowPrivate ? current.open : current.guarded;
}
