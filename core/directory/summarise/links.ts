import type { Page, PageLink } from '../../protocol/page.ts';
import type { Judgement } from '../../verdict/page/judge.ts';
import type { PhraseReader } from '../../profiles/vocabulary.ts';
import { siteOf } from '../../sites/site.ts';
import { asName } from '../../verdict/analysis/written-names.ts';

/** A link to another site, outside any row. */
export interface SummarisedLink {
  url: string;
  /** The name on it, or else the words around it. */
  text: string;
  role: 'website' | 'booking' | 'named' | 'plain' | 'margin';
}

export const MOST_LINKS = 100;

/** The part of the line near a link, with the line before when the link stands alone. */
function wordsAround({ lines }: Page, line: number, text: string): string {
  const own = lines[line] ?? '';
  const joined = own.length <= text.length + 12 ? `${lines[line - 1] ?? ''} ${own}` : own;
  const end = Math.max(0, joined.lastIndexOf(text)) + text.length;
  return joined.slice(Math.max(0, end - 110), end + 20);
}

export function summariseLinks(
  links: PageLink[],
  page: Page,
  judgement: Judgement,
  read: PhraseReader,
): SummarisedLink[] {
  const summarised = links.slice(0, MOST_LINKS).map(({ url, text, line, region, kind }): SummarisedLink => {
    const name = read(text).namesBusiness ? asName(text, read) : null;

    if (name?.namesBusiness) return { url, text: name.text, role: 'named' };
    if (read(text).has('booking') || (kind === 'iframe' && read(url).has('booking')))
      return { url, text, role: 'booking' };
    if (region !== 'main') return { url, text: '', role: 'margin' };
    const isWebsite =
      url === judgement.websiteLink ||
      read(`${text} ${(page.lines[line] ?? '').length < 80 ? page.lines[line] : ''}`).has(
        'website',
        'official',
      );
    return { url, text: wordsAround(page, line, text), role: isWebsite ? 'website' : 'plain' };
  });
  const forms = page.forms.filter(
    ({ action }) => action && siteOf(action) !== siteOf(page.url) && read(action).has('booking'),
  );
  return [
    ...summarised,
    ...forms.map(({ action }): SummarisedLink => ({ url: action, text: '', role: 'booking' })),
  ];
}
