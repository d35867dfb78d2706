import { constants, X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createSecureContext, rootCertificates, type SecureContext } from 'node:tls';

const MOST_MISSING = 3;
const MOST_KEPT = 200;
const PEM = /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g;

/** Like a browser, Noren talks to a server that is older than secure renegotiation (RFC 5746). */
export const secureOptions = constants.SSL_OP_LEGACY_SERVER_CONNECT;

let roots: X509Certificate[] | undefined;
let intermediates: X509Certificate[] = [];
let context: SecureContext | undefined;

/** Node's own trust, with the intermediates fetched so far. Undefined while there are none. */
export const trustContext = (): SecureContext | undefined => context;

/**
 * Fetches the certificates that a server left out, from the address that each names for its issuer (AIA). They
 * are kept only if they lead to a trusted root, so none adds trust. Returns whether they do.
 */
export async function completeChain(
  last: X509Certificate,
  download: (url: string) => Promise<Buffer | null>,
): Promise<boolean> {
  roots ??= [...rootCertificates, ...extraRoots()].flatMap((pem) => parse(pem) ?? []);
  const fetched: X509Certificate[] = [];
  let end = last;
  while (![...roots, ...intermediates].some((issuer) => isIssuedBy(end, issuer))) {
    const url = /^CA Issuers - URI:(http:\S+)/m.exec(end.infoAccess ?? '')?.[1];
    const issuer = url && fetched.length < MOST_MISSING ? parse(await download(url)) : null;
    if (!issuer?.ca || !isIssuedBy(end, issuer)) return false;
    fetched.push(issuer);
    end = issuer;
  }
  if (fetched.length > 0) {
    intermediates = [...fetched, ...intermediates].slice(0, MOST_KEPT);
    context = createSecureContext({ ca: [...roots, ...intermediates].map(String), secureOptions });
  }
  return true;
}

const isIssuedBy = (certificate: X509Certificate, issuer: X509Certificate): boolean =>
  certificate.checkIssued(issuer) && certificate.verify(issuer.publicKey);

function parse(bytes: Buffer | string | null): X509Certificate | null {
  try {
    return bytes ? new X509Certificate(bytes) : null;
  } catch {
    return null;
  }
}

/** A context with authorities of its own leaves out those of this variable. Node has warned of a bad file. */
function extraRoots(): string[] {
  try {
    return readFileSync(process.env.NODE_EXTRA_CA_CERTS ?? '', 'latin1').match(PEM) ?? [];
  } catch {
    return [];
  }
}
