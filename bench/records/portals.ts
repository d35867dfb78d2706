import { ownPathOf } from '../../core/identity/description.ts';
import { metresBetween } from '../../core/identity/positions.ts';
import { present } from '../../core/lists.ts';
import type { Establishment, SourceRecord } from '../../core/protocol/establishment.ts';
import { siteOf } from '../../core/sites/site.ts';
import type { OpenDirectory } from './directory.ts';
import type { Finding } from './finding.ts';
import { portalPage } from './pages.ts';
import { isForTuning, readPlaces, readPortalRecords } from './places.ts';

const isEntryOf = (feature: SourceRecord, { name, aliases, position }: Establishment): boolean =>
  [name, ...aliases].includes(feature.name) &&
  Boolean(position && feature.position && metresBetween(position, feature.position) < 100);

/** Checks a page for each labelled portal record against its city's map. */
export async function portalFindings(open: OpenDirectory, city: string): Promise<Finding[]> {
  const directory = await open();
  await directory.importFile(`${city}-osm.geojson`);
  const [map, entries] = [await readPlaces(`${city}-osm.geojson`), await directory.entries()];
  const findings: Finding[] = [];
  for (const record of readPortalRecords().filter((each) => each.city === city && each.truth)) {
    const features = map.filter(({ id }) => record.truth?.includes(id));
    const right = entries.filter((entry) => features.some((feature) => isEntryOf(feature, entry)));
    const { officialUrl, establishmentId } = await directory.check(portalPage(record));
    const isRightEntry = right.some(({ id }) => id === establishmentId);
    const sites = present(features.map(({ website }) => website))
      .filter(ownPathOf)
      .map(siteOf);
    const isRightSite = officialUrl !== null && (isRightEntry || sites.includes(siteOf(officialUrl)));
    const answer = entries.find(({ id }) => id === establishmentId)?.name ?? 'none';
    const detail = `${record.name}: ${answer}, should be ${features[0]?.name ?? 'none'}`;
    const add = (measure: Finding['measure'], counts: boolean): number =>
      findings.push({ measure, counts, detail, isForTuning: isForTuning(record) });
    if (right.some((entry) => entry.officialUrl)) add('reached', isRightSite);
    if (features.length > 0) add('matched', isRightEntry);
    add('misled', officialUrl !== null && !isRightSite);
    add('mismatched', establishmentId !== null && !isRightEntry);
  }
  return findings;
}
