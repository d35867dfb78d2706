import parsePhoneNumber from 'libphonenumber-js/max';

export function isWebAddress(url: string): boolean {
  return /^https?:\/\//i.test(url) && URL.canParse(url);
}

/** An address as people say it. The host stays in ASCII, so that a look-alike cannot pass for another. */
export function shortAddress(url: string): string {
  if (!isWebAddress(url)) return url;
  const { host, pathname, search } = new URL(url);
  return host + (pathname + search).replace(/\/$/, '');
}

/** `+81136220142` as `+81 136 22 0142`. */
export function formatPhone(number: string): string {
  return parsePhoneNumber(number)?.formatInternational() ?? number;
}
