import { sourceProblem } from '../../../core/messages/english.ts';
import { lodgingProfile } from '../../../core/profiles/profiles.ts';
import { siteOf } from '../../../core/sites/site.ts';
import { createChecker } from '../../check/checker.ts';
import type { SourceReport } from '../../../core/protocol/collection.ts';
import type { Establishment } from '../../../core/protocol/establishment.ts';
import type { FindRequest, FindResult } from '../../../core/protocol/routes/collections.ts';
import { isPrivateHostname } from '../../../core/sites/private-address.ts';
import type { Seed } from '../../crawl/create.ts';
import { addRecord } from '../../directory/intake.ts';
import { readEstablishment } from '../../directory/queries.ts';
import { refreshDirectoryGently } from '../../directory/refresh.ts';
import { readLodgingModel } from '../../models/models.ts';
import { chooseSources, OpenSources, type OpenSource } from '../sources/open-sources.ts';
import type { Box } from '../../../core/sources/common/box.ts';
import type { Findings } from '../../../core/sources/common/source.ts';
import type { Database } from '../../store/database.ts';
import { readSettings } from '../../store/meta.ts';
import { temporaryCrawl } from '../common/temporary-crawl.ts';
import { numberSearches } from '../common/searches.ts';
import { RANK } from '../steering/link-ranks.ts';
import { nameWithTown, townOf } from '../../../core/identity/towns.ts';
import { mayBeWanted, wantedLodgingOf, type WantedLodging } from './wanted.ts';
import { linksTowards } from './links-towards.ts';

// Someone is waiting with the popup open.
const ASKING_SECONDS = 20;
const CRAWLING_SECONDS = 25;
const MOST_PAGES = 80;
const RESULTS_OF_A_SEARCH = 40;
/** Portals and link farms would otherwise fill the budget with their own pages. */
const MOST_SEEDS_OF_A_SITE = 2;
const MOST_RECORDS = 8;

/** Looks for one lodging's site and for outside evidence on it, and adds what it finds to the directory. */
export async function findOfficial(db: Database, request: FindRequest): Promise<FindResult> {
  const wanted = wantedLodgingOf(request, readLodgingModel(db));
  const { name, address, ownPhones, country, websiteLink } = wanted.judgement;
  const [byNumber] = numberSearches(ownPhones);
  const searchText = name ? nameWithTown(name, address) : (byNumber?.words ?? '');

  const { seeds, sources } = await askSources(db, wanted, [
    ...new Set([searchText, byNumber?.words ?? searchText]),
  ]);
  const isOnPrivateHost =
    URL.canParse(wanted.page.url) && isPrivateHostname(new URL(wanted.page.url).hostname);
  if (wanted.ownUrl) seeds.push({ url: wanted.ownUrl, priority: RANK.frame, allowPrivate: true });
  if (websiteLink) seeds.push({ url: websiteLink, priority: RANK.frame, allowPrivate: isOnPrivateHost });
  await temporaryCrawl(db, fewOfEachSite(seeds), {
    settings: { country, maxPages: MOST_PAGES },
    signal: AbortSignal.timeout(CRAWLING_SECONDS * 1000),
    steer: (page) => linksTowards(page, wanted),
  });
  await refreshDirectoryGently(db);
  return { establishment: await entryOf(db, wanted), sources, searchText };
}

async function askSources(
  db: Database,
  wanted: WantedLodging,
  searches: string[],
): Promise<{ seeds: Seed[]; sources: SourceReport[] }> {
  const settings = readSettings(db);
  const signal = AbortSignal.timeout(ASKING_SECONDS * 1000);
  const openSources = new OpenSources(db, chooseSources(settings), {
    delayMs: settings.delayMs,
    longestWaitMs: 5000,
    signal,
  });
  const { name, ownPhones: phones, address, country, position } = wanted.judgement;
  const seeds: Seed[] = [];

  async function take(member: OpenSource, findings: Findings | undefined): Promise<void> {
    let taken = 0;
    for await (const finding of findings ?? []) {
      if ('step' in finding) continue;
      const record = 'record' in finding ? finding.record : null;
      if (record && (taken >= MOST_RECORDS || !mayBeWanted(wanted, record))) continue;
      if (record) db.transaction(() => addRecord(db, record));
      const url = 'url' in finding ? finding.url : record?.website;
      if (url)
        seeds.push({
          url,
          priority: record ? RANK.frame : RANK.outside - taken,
          allowPrivate: member.isPrivate(),
        });
      taken += 1;
      member.report.found += 1;
    }
  }

  /** Overture is read by position, and many pages give only an address. */
  async function townBox(): Promise<Box | undefined> {
    const town = address && townOf(address);
    return town ? (await openSources.findPlaces(town, country)).best?.box : undefined;
  }

  async function interview(member: OpenSource): Promise<void> {
    const { source, report } = member;
    try {
      if (source.lookUp) {
        const town = report.source === 'overture' && !position ? await townBox() : undefined;
        await openSources.ask(member, () =>
          take(member, source.lookUp?.({ name, phones, country, position, town }, lodgingProfile)),
        );
      }
      for (const words of source.search ? searches : []) {
        if (!report.problem)
          await openSources.ask(member, () => take(member, source.search?.(words, RESULTS_OF_A_SEARCH)));
      }
    } catch {
      // `ask` throws only when time is up.
      report.problem = sourceProblem('late', { seconds: ASKING_SECONDS });
    }
  }

  await Promise.all(openSources.answering('probe').map(interview));
  return { seeds, sources: openSources.reports };
}

function fewOfEachSite(seeds: Seed[]): Seed[] {
  const taken = new Map<string, Set<string>>();
  return seeds
    .toSorted((a, b) => (b.priority ?? 0) - (a.priority ?? 0))
    .filter(({ url }) => {
      const urls = (taken.get(siteOf(url)) ?? new Set<string>()).add(url);
      taken.set(siteOf(url), urls);
      return urls.size <= MOST_SEEDS_OF_A_SITE;
    });
}

/** The entry that the badge would match the page to. */
async function entryOf(db: Database, { page, judgement }: WantedLodging): Promise<Establishment | null> {
  const { establishmentId } = await createChecker(db, { judgement })(page);
  return establishmentId ? readEstablishment(db, establishmentId) : null;
}
