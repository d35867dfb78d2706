/** A pairing code is `PORT-XXXX-XXXX`, so that one pasted string says both where and what. */
export function portOfPairingCode(code: string): number | null {
  const port = Number(/^(\d{1,5})-[A-Z0-9]{4}-[A-Z0-9]{4}$/.exec(tidyPairingCode(code))?.[1]);
  return port >= 1 && port <= 65535 ? port : null;
}

export function tidyPairingCode(code: string): string {
  return code.normalize('NFKC').replace(/\s/g, '').toUpperCase();
}
