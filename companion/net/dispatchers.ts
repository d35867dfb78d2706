import { X509Certificate } from 'node:crypto';
import type { Socket } from 'node:net';
import type { SecureContext, TLSSocket } from 'node:tls';
import { buildConnector, EnvHttpProxyAgent, Pool, type Dispatcher } from 'undici';
import { UserError } from '../../core/errors.ts';
import { addressesOf } from './addresses.ts';
import { secureOptions, trustContext } from './certificates.ts';
import { LenientSocket } from './lenient-socket.ts';
import { CONNECT_TIMEOUT_MS, MAX_HEAD_BYTES } from './limits.ts';
import { connectToFirst } from './race.ts';

type Connector = buildConnector.connector;

const variable = (name: string): string => process.env[name.toLowerCase()] || process.env[name] || '';

function proxyAddress(name: string): string {
  const value = variable(name).trim();
  const address = value === '' || value.includes('://') ? value : `http://${value}`;
  if (address === '' || (URL.canParse(address) && /^(https?|socks5?):/i.test(address))) return address;
  throw new UserError(`${name} is not a proxy address such as http://proxy.example:8080`);
}

function directConnector(allowPrivate: boolean, tls: buildConnector.BuildOptions): Connector {
  const secure = buildConnector(tls);
  return (target, done) => {
    const isSecure = target.protocol === 'https:';
    addressesOf(target.hostname, allowPrivate)
      .then((addresses) => connectToFirst(addresses, Number(target.port) || (isSecure ? 443 : 80)))
      .then((socket) => (isSecure ? secure({ ...target, httpSocket: socket }, done) : done(null, socket)))
      .catch((error: Error) => done(error, null));
  };
}

/** `adopt` gets each new connection, direct or through an HTTP proxy, before a request is sent on it. */
function createDispatcher(
  allowPrivate: boolean,
  trust: { secureContext?: SecureContext; rejectUnauthorized?: boolean; allowH2?: boolean },
  adopt: (socket: Socket) => Socket | Error,
): Dispatcher {
  const tls = { allowH2: true, secureOptions, ...trust, timeout: CONNECT_TIMEOUT_MS };
  const adopting =
    (connect: Connector): Connector =>
    (target, done) =>
      connect(target, (error, socket) => {
        const outcome = error ?? adopt(socket as Socket);
        if (outcome instanceof Error) done(outcome, null);
        else done(null, outcome);
      });
  const newPool = (origin: string | URL, options: object): Pool =>
    new Pool(origin, {
      maxHeaderSize: MAX_HEAD_BYTES,
      connect: adopting((options as { connect: Connector }).connect),
    });
  const httpProxy = proxyAddress('HTTP_PROXY');
  const proxyHref = httpProxy && new URL(httpProxy).href;
  let toProxy: Pool | undefined;
  return new EnvHttpProxyAgent({
    httpProxy,
    httpsProxy: proxyAddress('HTTPS_PROXY'),
    noProxy: variable('NO_PROXY'),
    // Many proxies refuse CONNECT to port 80.
    proxyTunnel: false,
    requestTls: tls,
    connect: directConnector(allowPrivate, tls),
    // For each http site undici asks for a pool to the proxy, and never lets go of it. One serves them all.
    factory: (origin, options) =>
      origin === proxyHref ? (toProxy ??= newPool(origin, options)) : newPool(origin, options),
  });
}

const leniently = (socket: Socket): Socket =>
  (socket as TLSSocket).alpnProtocol === 'h2' ? socket : (new LenientSocket(socket) as unknown as Socket);

let current:
  { environment: string; secureContext?: SecureContext; made: Map<string, Dispatcher> } | undefined;

/** No two share a connection, so a public-only request never reuses one to a private address. */
export function dispatcherFor(allowPrivate: boolean, allowH2: boolean): Dispatcher {
  const environment = ['HTTP_PROXY', 'HTTPS_PROXY', 'NO_PROXY'].map(variable).join('\n');
  const secureContext = trustContext();
  if (current?.environment !== environment || current.secureContext !== secureContext)
    current = { environment, secureContext, made: new Map() };
  const kind = `${allowPrivate} ${allowH2}`;
  const dispatcher =
    current.made.get(kind) ?? createDispatcher(allowPrivate, { secureContext, allowH2 }, leniently);
  current.made.set(kind, dispatcher);
  return dispatcher;
}

/** The last certificate of the chain that a server shows. The connection is unverified, so nothing is sent on it. */
export async function lastCertificateOf(
  origin: string,
  allowPrivate: boolean,
): Promise<X509Certificate | null> {
  // undici makes a SOCKS proxy's connections out of `adopt`'s sight.
  if (/^socks/i.test(proxyAddress('HTTPS_PROXY') || proxyAddress('HTTP_PROXY'))) return null;
  let last: X509Certificate | null = null;
  const dispatcher = createDispatcher(allowPrivate, { rejectUnauthorized: false }, (socket) => {
    const chain = new Set([(socket as TLSSocket).getPeerCertificate(true)]);
    for (const { issuerCertificate } of chain) if (issuerCertificate) chain.add(issuerCertificate);
    const raw = [...chain].at(-1)?.raw;
    last = raw ? new X509Certificate(raw) : null;
    socket.destroy();
    return new Error('only the certificate was wanted');
  });
  await dispatcher.request({ origin, path: '/', method: 'HEAD' }).catch(() => {});
  await dispatcher.destroy();
  return last;
}
