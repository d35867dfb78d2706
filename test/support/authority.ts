import { generateKeyPairSync } from 'node:crypto';
import forge from 'node-forge';

const { asn1, pki } = forge;
const DAY_MS = 24 * 3_600_000;

export interface Issued {
  name: string;
  key: string;
  cert: string;
}

interface Options {
  /** Without one the certificate signs itself. */
  issuer?: Issued;
  /** Where the issuer's certificate can be fetched. */
  issuerUrl?: string;
  /** Without any it is an authority's certificate. */
  hosts?: string[];
  daysLeft?: number;
}

const sequence = (...parts: forge.asn1.Asn1[]) =>
  asn1.create(asn1.Class.UNIVERSAL, asn1.Type.SEQUENCE, true, parts);

const authorityAccess = (url: string) => ({
  id: '1.3.6.1.5.5.7.1.1',
  value: sequence(
    sequence(
      asn1.create(asn1.Class.UNIVERSAL, asn1.Type.OID, false, asn1.oidToDer('1.3.6.1.5.5.7.48.2').getBytes()),
      asn1.create(asn1.Class.CONTEXT_SPECIFIC, 6, false, url),
    ),
  ),
});

const newKey = () =>
  generateKeyPairSync('rsa', { modulusLength: 2048 })
    .privateKey.export({ type: 'pkcs1', format: 'pem' })
    .toString();

let serverKey: string | undefined;

export function issue(name: string, { issuer, issuerUrl, hosts, daysLeft = 1 }: Options = {}): Issued {
  const key = hosts ? (serverKey ??= newKey()) : newKey();
  const { n, e } = pki.privateKeyFromPem(key);
  const certificate = pki.createCertificate();
  certificate.publicKey = pki.setRsaPublicKey(n, e);
  certificate.serialNumber = '01';
  certificate.validity = {
    notBefore: new Date(Date.now() - 9 * DAY_MS),
    notAfter: new Date(Date.now() + daysLeft * DAY_MS),
  };
  certificate.setSubject([{ name: 'commonName', value: name }]);
  certificate.setIssuer([{ name: 'commonName', value: issuer?.name ?? name }]);
  certificate.setExtensions([
    hosts
      ? { name: 'subjectAltName', altNames: hosts.map((value) => ({ type: 2, value })) }
      : { name: 'basicConstraints', cA: true },
    ...(issuerUrl ? [authorityAccess(issuerUrl)] : []),
  ]);
  certificate.sign(pki.privateKeyFromPem(issuer?.key ?? key), forge.md.sha256.create());
  return { name, key, cert: pki.certificateToPem(certificate) };
}
