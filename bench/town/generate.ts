import { planBusinesses } from './businesses.ts';
import { publishNoise, publishShopsAndParkedDomains } from './bystanders.ts';
import { publishCopies } from './copies.ts';
import { diceFrom } from './dice.ts';
import { publishGuides } from './guides.ts';
import { japan } from './japan.ts';
import { drawMap } from './map.ts';
import { publishSecondLanguages } from './second-languages.ts';
import { publishOfficialSites } from './official-sites.ts';
import { publishPortals, publishResellers } from './portals.ts';
import type { Country, Town } from './truth.ts';
import { turkey } from './turkey.ts';
import { homeAt, opaqueHost, type World } from './world.ts';

const PAGES_PER_LODGING = 31;
const LEAST_NOISE = 20;

/** The same seed gives the same town. Every case needs a lodging, so no town is under about 700 pages. */
export function generateTown(seed: number, country: Country, pageCount = 2500): Town {
  const dice = diceFrom(seed * 2 + (country === 'JP' ? 0 : 1));
  const locale = country === 'JP' ? japan : turkey;
  const world: World = {
    dice,
    locale,
    country,
    place: dice.pick(locale.places),
    boardUrl: '',
    businesses: [],
    copies: [],
    pages: new Map(),
    redirects: new Map(),
    map: [],
    taken: new Set(),
  };
  world.boardUrl = homeAt(world, opaqueHost(world));
  world.businesses = planBusinesses(world, Math.round(pageCount / PAGES_PER_LODGING));
  const portalUrls = publishPortals(world);
  publishResellers(world, portalUrls);
  publishCopies(world, publishOfficialSites(world, portalUrls));
  publishGuides(world, portalUrls);
  publishShopsAndParkedDomains(world);
  publishNoise(world, Math.max(LEAST_NOISE, pageCount - world.pages.size));
  publishSecondLanguages(world, dice);
  const map = drawMap(world, portalUrls, dice);
  const { place, boardUrl, businesses, copies, pages, redirects } = world;
  return { country, place, boardUrl, businesses, copies, pages, redirects, map };
}
