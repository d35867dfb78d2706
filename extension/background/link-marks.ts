import { linkMarkText as t } from '../../core/messages/link-marks.ts';
import { currentLocale } from '../../core/messages/translator.ts';
import { isSearchResults, type ShownLink } from '../../core/sites/search-links.ts';
import { markLinks, type LinkMark } from '../../core/verdict/link-marks.ts';
import type { DrawnMark } from '../messaging/tab-messages.ts';
import { findEstablishments } from '../store/directory.ts';
import { labelsNear } from '../store/labels.ts';
import { badgeOf } from '../ui/badge-kind.ts';
import { preferences } from './preferences.ts';

/** It only reads the browser's own store. */
export async function marksFor(links: ShownLink[], pageUrl: string): Promise<(DrawnMark | null)[]> {
  if (!(await preferences()).linkMarks) return [];
  const marks = await markLinks(links, pageUrl, { establishments: findEstablishments, labels: labelsNear });
  const hasWords = isSearchResults(pageUrl);
  return marks.map((mark) => mark && drawn(mark, hasWords));
}

function drawn(mark: LinkMark, hasWords: boolean): DrawnMark {
  const { text: sign, colour } = badgeOf(mark === 'third-party' ? mark : 'official', mark === 'confirmed');
  return {
    text: hasWords ? `${sign} ${t(mark)}` : sign,
    title: t(`${mark}Why`),
    colour,
    language: currentLocale(),
  };
}
