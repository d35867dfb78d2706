import { parsePhones } from '../../page/phones/phones.ts';
import { parseTypedUrl } from '../../page/url.ts';

/** The numbers in free-text fields, each of which may hold several. */
export function phonesIn(fields: (string | undefined)[], country: string | null): string[] {
  return [...new Set(fields.flatMap((field) => (field ? parsePhones(field, country) : [])))];
}

/** The first web address in a free-text field. It may lack its scheme. */
export function websiteIn(field: string | undefined): string | null {
  const words = (field ?? '').split(/[;,](?=\s|https?:|www\.)|\s+/);
  return words.map((word) => parseTypedUrl(word.replace(/^([^/;]*);.*/, '$1'))).find(Boolean) ?? null;
}
