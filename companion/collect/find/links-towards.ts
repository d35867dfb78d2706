import { nameMatchesUrl } from '../../../core/identity/names.ts';
import { lodgingProfile } from '../../../core/profiles/profiles.ts';
import { siteOf } from '../../../core/sites/site.ts';
import type { PageLink } from '../../../core/protocol/page.ts';
import type { SteeredPage } from '../../crawl/state/run-state.ts';
import { mayBeOwn, type NextLink } from '../steering/steering.ts';
import { homesOf, isInformative, leadsToPage, RANK, rankInside } from '../steering/link-ranks.ts';
import { namesWanted, type WantedLodging } from './wanted.ts';

const DEEPEST = 3;
const MOST_INNER_LINKS = 3;
const MOST_OUTSIDE_LINKS = 4;

/** The few links of a page that may lead to the wanted lodging's site, or show whose a site is. */
export function linksTowards(page: SteeredPage, wanted: WantedLodging): NextLink[] {
  const { url, depth, judgement } = page;
  if (depth >= DEEPEST || judgement.gone) return [];
  const { name, ownPhones } = wanted.judgement;
  const links = page.links.filter((link) => leadsToPage(link.url) && isInformative(link));
  const isInside = (link: PageLink): boolean => siteOf(link.url) === siteOf(url);
  const isAbout =
    namesWanted(wanted, judgement.name) || judgement.ownPhones.some((phone) => ownPhones.includes(phone));
  const pointsAtWanted = (link: PageLink): boolean =>
    namesWanted(wanted, link.text) ||
    (!isInside(link) && name !== null && nameMatchesUrl(name, link.url) >= 0.7) ||
    (isAbout && link.url === judgement.websiteLink);

  const pointers = links
    .filter((link) => pointsAtWanted(link) && !(isAbout && isInside(link)))
    .slice(0, MOST_OUTSIDE_LINKS)
    .map((link) => ({ url: link.url, priority: isInside(link) ? RANK.establishment : RANK.frame }));
  // A splash page or a frameset has no name yet.
  if (!mayBeOwn(page) || !(isAbout || judgement.name === null)) return pointers;
  const inner = links
    .filter(isInside)
    .map((link) => ({ url: link.url, priority: rankInside(link, lodgingProfile, () => false) }))
    .filter(({ priority }) => priority >= (isAbout ? RANK.contact : RANK.frame))
    .sort((a, b) => b.priority - a.priority);
  const homes = isAbout ? homesOf(url, true).map((home) => ({ url: home, priority: RANK.home })) : [];
  return [
    ...pointers,
    ...homes,
    ...[...new Map(inner.map((link) => [link.url, link])).values()].slice(0, MOST_INNER_LINKS),
  ];
}
