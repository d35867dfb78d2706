import { backgroundText as t } from '../../core/messages/background.ts';
import { officialText } from '../../core/messages/verdict.ts';
import { currentLocale } from '../../core/messages/translator.ts';
import { isSearchResults } from '../../core/sites/search-links.ts';
import type { Page } from '../../core/protocol/page.ts';
import type { Verdict } from '../../core/protocol/verdict.ts';
import type { Overlays, Notice } from '../messaging/tab-messages.ts';
import { isWebAddress, shortAddress } from '../ui/format.ts';
import { phoneWarning } from '../ui/official-text.ts';
import { preferences } from './preferences.ts';

export async function overlaysFor(page: Page, verdict: Verdict): Promise<Overlays> {
  const { linkMarks } = await preferences();
  return {
    notice: noticeFor(verdict),
    linkMarks: linkMarks ? (isSearchResults(page.url) ? 'results' : 'page') : null,
  };
}

function noticeFor(verdict: Verdict): Notice | null {
  const { posing, officialUrl, name } = verdict;
  if (!posing || !officialUrl || !isWebAddress(officialUrl)) return null;
  const sentences = [t('noticeSite', { site: shortAddress(officialUrl) }), phoneWarning(verdict)];
  return {
    language: currentLocale(),
    heading: name ? t('noticeHeading', { name }) : t('noticeHeadingUnnamed'),
    sentences: sentences.filter((sentence) => sentence !== null),
    officialUrl,
    goText: officialText('go'),
    dismissText: t('dismiss'),
  };
}
