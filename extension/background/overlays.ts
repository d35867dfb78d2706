import { backgroundText as t } from '../../core/messages/background.ts';
import { officialText } from '../../core/messages/verdict.ts';
import { currentLocale } from '../../core/messages/translator.ts';
import { isWithin, pathsOf, siteKeysOf, siteOf } from '../../core/sites/site.ts';
import type { Page } from '../../core/protocol/page.ts';
import type { Verdict } from '../../core/protocol/verdict.ts';
import type { Overlays, Notice } from '../messaging/tab-messages.ts';
import { findEstablishments } from '../store/directory.ts';
import { isWebAddress, shortAddress } from '../ui/format.ts';
import { phoneWarning } from '../ui/official-text.ts';
import { preferences } from './preferences.ts';

const MOST_LINKS = 400;

export async function overlaysFor(page: Page, verdict: Verdict): Promise<Overlays> {
  const { linkMarks } = await preferences();
  return {
    notice: noticeFor(verdict),
    linkMarks: linkMarks ? { urls: await officialLinks(page), text: t('linkMark') } : null,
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

/** The page's links to confirmed official sites other than its own. */
async function officialLinks(page: Page): Promise<string[]> {
  const outward = page.links.filter(({ kind, url }) => kind === 'anchor' && siteOf(url) !== siteOf(page.url));
  const urls = [...new Set(outward.map(({ url }) => url))].slice(0, MOST_LINKS);
  const sites = (await findEstablishments(urls.flatMap(siteKeysOf)))
    .filter(({ confirmed }) => confirmed)
    .flatMap(({ candidates }) => candidates.filter(({ role }) => role === 'official'));
  return urls.filter((url) => pathsOf(url).some((path) => sites.some(({ site }) => isWithin(path, site))));
}
