import { UserError } from '../../../core/errors.ts';
import { collectProblem } from '../../../core/messages/english.ts';
import { judgePage, type Judgement } from '../../../core/verdict/page/judge.ts';
import { namesMatch } from '../../../core/identity/names.ts';
import type { LodgingModel } from '../../../core/verdict/page/lodging-model.ts';
import { siteOf } from '../../../core/sites/site.ts';
import { countryNamed } from '../../../core/page/country.ts';
import { pageFromText } from '../../../core/page/from-text.ts';
import { cleanUrl } from '../../../core/page/url.ts';
import type { SourceRecord } from '../../../core/protocol/establishment.ts';
import type { Page } from '../../../core/protocol/page.ts';
import type { FindRequest } from '../../../core/protocol/routes/collections.ts';
import { phonesIn } from '../../../core/sources/common/fields.ts';

/** The one establishment that is being looked for, as a page about it. */
export interface WantedLodging {
  page: Page;
  judgement: Judgement;
  /** The page's address, when the page may be the establishment's own. */
  ownUrl: string | null;
}

export function wantedLodgingOf(request: FindRequest, model: LodgingModel): WantedLodging {
  const givenCountry = countryNamed(request.country ?? '');
  const page = request.page ?? pageFromText('', { url: request.url, title: request.name ?? '' });
  const seen = judgePage(page, { model, country: givenCountry });
  const country = givenCountry ?? seen.country;
  const judgement: Judgement = {
    ...seen,
    // A name and phone typed with no page count as a third party's description.
    ...(!request.page && { kind: 'third-party', relevance: 1, ownership: 0, gone: null }),
    country,
    name: request.name?.trim() || seen.name,
    address: request.address?.trim() || seen.address,
    position: request.position ?? seen.position,
    ownPhones: request.phones?.length ? phonesIn(request.phones, country) : seen.ownPhones,
  };
  if (!judgement.name && judgement.ownPhones.length === 0) {
    throw new UserError(collectProblem('nothingSought'));
  }
  const mayBeOwn = !request.page || seen.kind === 'official' || seen.kind === 'unsure';
  return { page, judgement, ownUrl: mayBeOwn ? cleanUrl(page.url) : null };
}

export function namesWanted({ judgement: { name, aliases } }: WantedLodging, text: string | null): boolean {
  return Boolean(text && name && [name, ...aliases].some((known) => namesMatch(known, text)));
}

/** A map also answers with the neighbours. The directory decides later whether a namesake is the same lodging. */
export function mayBeWanted(
  wanted: WantedLodging,
  { name, aliases, phones, website }: SourceRecord,
): boolean {
  const { ownUrl, judgement } = wanted;
  return (
    phones.some((phone) => judgement.ownPhones.includes(phone)) ||
    [name, ...aliases].some((each) => namesWanted(wanted, each)) ||
    Boolean(ownUrl && website && siteOf(website) === siteOf(ownUrl))
  );
}
