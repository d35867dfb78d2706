import { times } from './dice.ts';
import { copyright, link, newSite, phoneLine, publish, publishList } from './markup.ts';
import { chainBrand, publishOwnSite, type Outlinks } from './own-site.ts';
import { has, type Business } from './truth.ts';
import { about, lodgingsOf, newPhone, opaqueHost, prose, say, type World } from './world.ts';

function publishBookingPage(world: World, lodging: Business, engine: string): string {
  const { dice } = world;
  const home = dice.pick([`http://${engine}/r/${lodging.designSeed}/`, `http://${lodging.slug}.${engine}/`]);
  const site = newSite(world, {
    name: lodging.names[0] ?? '',
    home,
    role: 'booking-engine',
    era: 'html5',
    indexed: 0.5,
  });
  if (lodging.home && !has(lodging, 'unlinked') && dice.chance(0.6))
    site.menu = [link(say(world, 'home'), lodging.home)];
  site.footer = `${lodging.addresses[1]} ${phoneLine(world, site, lodging.phones[0] ?? '')}<br>Powered by ${engine}`;
  const form = `<form><input type="date" name="checkin"><input type="date" name="checkout"><button>${say(world, 'book')}</button></form>`;
  const body = prose(world, 'engineForm', 1) + form + prose(world, 'rate', 3);
  return publish(world, site, '', { title: say(world, 'engineTitle', about(lodging)), body });
}

function publishChainHomes(world: World): void {
  const hotels = lodgingsOf(world).filter((lodging) => has(lodging, 'chain'));
  for (const name of new Set(hotels.map((hotel) => chainBrand(world, hotel)))) {
    const members = hotels.filter((hotel) => chainBrand(world, hotel) === name);
    const site = newSite(world, { name, home: new URL('/', members[0]?.home ?? '').href, role: 'official' });
    site.footer = `${say(world, 'callCentre')}${site.spell(newPhone(world, world.locale.callCentrePrefixes))}<br>${copyright(world, name)}`;
    const rows = members.map(({ names, home, addresses }) => [
      link(names[0] ?? '', home ?? ''),
      addresses[1] ?? '',
    ]);
    publishList(world, site, '', name, rows);
  }
}

function friendsOf(world: World, lodging: Business, portalUrls: string[]): string[] {
  const { dice } = world;
  if (!lodging.inTown || has(lodging, 'chain') || dice.chance(0.5)) return [];
  const shops = world.businesses.filter(({ kind, home }) => kind === 'shop' && home);
  return [
    link(new URL(world.boardUrl).host, world.boardUrl),
    ...dice.some(shops, 2).map(({ names, home }) => link(names[0] ?? '', home ?? '')),
    ...dice.some(portalUrls, dice.int(0, 1)).map((url) => link(say(world, 'book'), url)),
  ];
}

/** Publishes every lodging's own site, and returns what each links to, for the copies to repeat. */
export function publishOfficialSites(
  world: World,
  portalUrls: Map<Business, string[]>,
): Map<Business, Outlinks> {
  const engines = times(2, () => opaqueHost(world));
  const lodgings = lodgingsOf(world);
  const outlinksOf = new Map<Business, Outlinks>();
  for (const lodging of lodgings) {
    if (!lodging.home) continue;
    const outlinks = {
      bookingUrl: has(lodging, 'booking-engine')
        ? publishBookingPage(world, lodging, world.dice.pick(engines))
        : undefined,
      friends: friendsOf(world, lodging, portalUrls.get(lodging) ?? []),
      sister: lodgings.find((other) => other !== lodging && other.phones[0] === lodging.phones[0]),
    };
    publishOwnSite(world, lodging, lodging.home, 'official', outlinks);
    outlinksOf.set(lodging, outlinks);
  }
  publishChainHomes(world);
  return outlinksOf;
}
