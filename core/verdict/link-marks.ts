import { namesOf } from '../identity/likeness.ts';
import { subdomainShape } from '../identity/reseller-shape.ts';
import { distinct, present } from '../lists.ts';
import { emptyPage } from '../page/empty.ts';
import { cleanUrl, unwrapRedirect } from '../page/url.ts';
import { lodgingProfile } from '../profiles/profiles.ts';
import type { Establishment } from '../protocol/establishment.ts';
import { knownHostKind } from '../sites/known-hosts.ts';
import { isSearchResults, resultTarget, type ShownLink } from '../sites/search-links.ts';
import { pathsOf, siteKeysOf, siteOf } from '../sites/site.ts';
import { labelOn } from './from-label.ts';
import { candidatesOf } from './match-page.ts';
import type { Certainty } from './own-sites.ts';
import { judgePage } from './page/judge.ts';
import type { VerdictStore } from './verdict-for.ts';

/** An official site by how sure that is, its booking page, or someone else's. */
export type LinkMark = Certainty | 'booking-engine' | 'third-party';

const MARK_OF_CLASS: Partial<Record<string, LinkMark>> = {
  official: 'confirmed',
  'booking-engine': 'booking-engine',
  'third-party': 'third-party',
};

/** A mark for each link, from its address alone. Other pages than search results get only the confirmed ones. */
export async function markLinks(
  links: ShownLink[],
  pageUrl: string,
  store: VerdictStore,
): Promise<(LinkMark | null)[]> {
  const isResults = isSearchResults(pageUrl);
  const targets = links.map((link) => {
    const target = isResults ? resultTarget(link, pageUrl) : plainTarget(link, pageUrl);
    return target && siteOf(target) !== siteOf(pageUrl) ? target : null;
  });
  const urls = distinct(present(targets));
  const found = await store.establishments(distinct(urls.flatMap(siteKeysOf)));
  const entries = found.filter(
    ({ profile, correction }) => profile === lodgingProfile.name && !correction?.hidden,
  );
  const marks = new Map(
    await Promise.all(urls.map(async (url) => [url, await markOf(url, entries, store)] as const)),
  );
  return targets.map((target) => {
    const mark = target ? (marks.get(target) ?? null) : null;
    return isResults || mark === 'confirmed' ? mark : null;
  });
}

/** Only the page's own redirect is trusted to lead where it says. */
function plainTarget({ href }: ShownLink, pageUrl: string): string | null {
  const url = cleanUrl(href);
  return url && siteOf(url) === siteOf(pageUrl) ? unwrapRedirect(url) : url;
}

/** The user's word, then the directory's, then the lists of known hosts. */
async function markOf(url: string, entries: Establishment[], store: VerdictStore): Promise<LinkMark | null> {
  const paths = pathsOf(url);
  const [holder] = entries
    .flatMap((establishment) =>
      candidatesOf(establishment)
        .filter(({ site }) => paths.includes(site))
        .map((candidate) => ({ establishment, candidate })),
    )
    // One lodging's own site may also be a third party to its neighbour, which it mentions.
    .sort(
      (a, b) =>
        b.candidate.site.length - a.candidate.site.length ||
        Number(b.candidate.role === 'official') - Number(a.candidate.role === 'official'),
    );
  const labels = await store.labels(url);
  const page = emptyPage(url);
  const match = holder ? { ...holder, sure: true, phoneDiffers: false } : null;
  const label = labels.length > 0 ? labelOn(page, judgePage(page), labels, match) : null;
  if (label) return MARK_OF_CLASS[label.className] ?? null;

  const kind = knownHostKind(url);
  if (kind === 'portal') return 'third-party';
  if (kind === 'chain') return 'confirmed';
  if (!holder) return null;
  const { establishment, candidate } = holder;
  if (candidate.role === 'copy') return 'third-party';
  if (candidate.role !== 'official') return MARK_OF_CLASS[candidate.role] ?? null;
  if (candidate.confirmed ?? establishment.confirmed) return 'confirmed';
  if (subdomainShape(url, namesOf(establishment)) === 'reseller') return null;
  return candidate.unread ? 'listed' : 'likely';
}
