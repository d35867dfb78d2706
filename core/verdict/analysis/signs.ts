import { copyrightHolder, titleParts } from '../../identity/name-cleaning.ts';
import type { Phrase, PhraseReader } from '../../profiles/vocabulary.ts';
import type { Page } from '../../protocol/page.ts';
import { isCommonplace, isPublisherName } from './named-businesses.ts';
import type { PageScan, ScannedLink } from './scan.ts';

/** A name that a site puts on each of its pages. */
export interface Sign {
  source: 'siteName' | 'copyright' | 'logo';
  phrase: Phrase;
}

export const isHomeLink = (url: string): boolean => /^\w+:\/\/[^/]+\/(?:~[^/]+\/)?(?:index\.\w+)?$/.test(url);

export function signsOf(page: Page, links: ScannedLink[], read: PhraseReader): Sign[] {
  const sites = page.structured.filter(
    ({ types }) => types.includes('WebSite') || types.includes('Organization'),
  );
  const siteNames = [page.meta['og:site_name'], ...sites.slice(0, 2).map((item) => item.values.name)];
  const homeLink = links
    .slice(0, 8)
    .find(({ link, isInternal }) => isInternal && link.text && isHomeLink(link.url));
  const names: [Sign['source'], string[]][] = [
    ['siteName', siteNames.flatMap((name) => titleParts(name ?? '').slice(0, 2))],
    [
      'copyright',
      page.lines
        .slice(-60)
        .flatMap((line) => copyrightHolder(line) ?? [])
        .slice(-2),
    ],
    ['logo', [page.logo, homeLink?.link.text].flatMap((name) => titleParts(name ?? '').slice(0, 1))],
  ];
  return names.flatMap(([source, texts]) => texts.map((text) => ({ source, phrase: read(text) })));
}

/** The site signs its pages with the name of one business of the profile's kind. */
export const isSignedByBusiness = ({ signs }: PageScan): boolean =>
  signs.some(
    ({ phrase, source }) =>
      source !== 'logo' &&
      phrase.namesBusiness &&
      !phrase.has('plural', 'pitch') &&
      !isPublisherName(phrase) &&
      !isCommonplace(phrase),
  );
