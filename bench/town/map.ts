import type { Dice } from './dice.ts';
import { toE164, type Business, type MapElement } from './truth.ts';
import { lodgingsOf, type World } from './world.ts';

const MAPPED = 0.7;
const WITH_SITE = 0.7;
const WRONG = 0.35;

/** The town as OpenStreetMap might have it. A third of its `website` tags name something else. */
export function drawMap(world: World, portalUrls: Map<Business, string[]>, dice: Dice): MapElement[] {
  const lodgings = lodgingsOf(world).filter(({ inTown }) => inTown);
  const homes = (role: string): string[] =>
    [...world.pages]
      .filter(([url, page]) => page.role === role && new URL(url).pathname === '/')
      .map(([url]) => url);
  const [resold, shops] = [homes('reseller'), homes('shop')];
  const wrongSite = (lodging: Business): string | undefined => {
    const kinds = [
      resold.filter((url) => url.startsWith(`http://${lodging.slug}`)),
      lodging.formerHome ? [lodging.formerHome] : [],
    ].filter((urls) => urls.length > 0);
    // A domain that the lodging left may be a shop's by now, or answer no more.
    const common = [portalUrls.get(lodging) ?? [], shops, [`http://old-${lodging.slug}.example/`]];
    return dice.pick(dice.pick(kinds.length > 0 ? kinds : common.filter((urls) => urls.length > 0)));
  };
  return lodgings
    .filter(() => dice.chance(MAPPED))
    .map((lodging, id) => {
      const website = dice.chance(WRONG) ? wrongSite(lodging) : (lodging.home ?? undefined);
      return {
        type: 'node',
        id: id + 1,
        lat: 40 + dice.int(0, 3000) / 1e5,
        lon: 30 + dice.int(0, 3000) / 1e5,
        tags: {
          tourism: 'hotel',
          name: dice.pick(lodging.names),
          phone: dice.chance(0.7) ? toE164(lodging.phones[0] ?? '', world.country) : undefined,
          website: dice.chance(WITH_SITE) ? website : undefined,
        },
      };
    });
}
