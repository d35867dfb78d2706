import { addPageSummary } from '../../companion/directory/intake.ts';
import { listEstablishments } from '../../companion/directory/queries.ts';
import { refreshDirectory } from '../../companion/directory/refresh.ts';
import { summarisePage } from '../../core/directory/summarise/summarise-page.ts';
import { groupBy } from '../../core/lists.ts';
import { lodgingProfile } from '../../core/profiles/profiles.ts';
import { siteOf } from '../../core/sites/site.ts';
import { analysePage } from '../../core/verdict/analysis/analyse-page.ts';
import { readSample } from '../pages/sample.ts';
import { emptyDatabase } from './directory.ts';
import type { Finding } from './finding.ts';
import { guidePage } from './pages.ts';

/** Each real lodging's saved pages in a directory of its own, with two guides that link to it by name. */
export function savedSiteFindings(): Finding[] {
  const official = readSample().filter(({ label }) => label === 'official');
  const sites = [...groupBy(official, ({ site }) => [site]).values()].flatMap((pages) => {
    const [home] = pages.toSorted((a, b) => a.url.length - b.url.length);
    const name = home?.name ?? pages.find((page) => page.name)?.name;
    return home && name ? { name, url: home.url, pages: pages.map(({ page }) => page) } : [];
  });
  // A guide is a list of many, and two with the very same links would be one voice.
  const fillers = (guide: string): { name: string; url: string }[] =>
    ['Alder', 'Birch', 'Cedar', 'Damson', 'Elder'].map((tree) => ({
      name: `${tree} ${guide} Hotel`,
      url: `http://${tree}-${guide}.example/`.toLowerCase(),
    }));
  return sites.flatMap((site) => {
    const db = emptyDatabase();
    const guides = ['Hill', 'Vale'].map((guide) =>
      guidePage(`http://${guide.toLowerCase()}-guide.example/stay/`, [site, ...fillers(guide)]),
    );
    for (const page of [...site.pages, ...guides])
      addPageSummary(db, summarisePage(analysePage(page, lodgingProfile)));
    refreshDirectory(db);
    const named = listEstablishments(db).filter(
      ({ officialUrl }) => siteOf(officialUrl ?? '') === siteOf(site.url),
    );
    db.close();
    const about = { isForTuning: false, detail: `${site.name} at ${site.url}` };
    return [
      { ...about, measure: 'named', counts: named.length > 0 },
      { ...about, measure: 'confirmed', counts: named.some(({ confirmed }) => confirmed) },
    ];
  });
}
