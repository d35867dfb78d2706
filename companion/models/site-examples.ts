import type { Example } from '../../core/learn/example.ts';
import { siteOf } from '../../core/sites/site.ts';
import { parseWebUrl } from '../../core/page/url.ts';
import { pageWithZones } from '../../core/page/with-zones.ts';
import { storedPage } from '../pages/read.ts';
import type { Database } from '../store/database.ts';
import { selectLabels, IN_FORCE } from './labels.ts';

/** More would let one site's menus and style stand for its class. */
const MOST_A_SITE = 20;

/** Stored pages of the sites that the user labelled whole, other than those with a label of their own. */
export async function* siteExamples(
  db: Database,
  model: string,
  selectors: readonly string[],
): AsyncGenerator<Example> {
  const labels = selectLabels(db, `WHERE ${IN_FORCE} AND scope = 'site' ORDER BY labelled_at, id`, model);
  const latestBySite = new Map(labels.map((label) => [siteOf(label.url), label]));
  for (const [site, label] of latestBySite) {
    const host = parseWebUrl(label.url)?.hostname.replace(/^www\./, '');
    if (!host) continue;
    const sql = `SELECT url FROM pages WHERE instr(url, ?2) AND key NOT IN
      (SELECT page_key FROM labels WHERE model = ?1 AND removed = 0) ORDER BY id`;
    const pages = db.all<{ url: string }>(sql, model, host).filter(({ url }) => siteOf(url) === site);
    for (const { url } of pages.slice(0, MOST_A_SITE)) {
      const html = storedPage(db, url)?.html();
      if (html) yield { className: label.className, page: await pageWithZones(html, url, selectors) };
    }
  }
}
