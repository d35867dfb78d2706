import { times } from './dice.ts';
import { copyright, link, listOf, newSite, publish, publishList, type Site } from './markup.ts';
import { has, toE164, type Business, type Phone } from './truth.ts';
import { fill } from './wording.ts';
import {
  about,
  coinBrand,
  homeAt,
  lodgingsOf,
  newPhone,
  opaqueHost,
  prose,
  say,
  type World,
} from './world.ts';

type PrintedPhone = 'own' | 'call-centre' | 'none';

const PORTALS: { prints: PrintedPhone; coverage: number; tabs: number }[] = [
  { prints: 'own', coverage: 0.85, tabs: 3 },
  { prints: 'own', coverage: 0.55, tabs: 0 },
  { prints: 'call-centre', coverage: 0.7, tabs: 1 },
  { prints: 'none', coverage: 0.75, tabs: 2 },
];

interface Listing {
  lodging: Business;
  name: string;
  url: string;
  phone: Phone | undefined;
}

function publishListing(
  world: World,
  site: Site,
  listing: Listing,
  nearby: Listing[],
  style: { title: string; tabs: string[] },
): void {
  const { lodging, name, url, phone } = listing;
  const { dice } = world;
  const slots = { ...about(lodging, name), site: site.name };
  const address = dice.pick(lodging.addresses.slice(0, 4));
  const rows = [
    [say(world, 'addressHeading'), address],
    [say(world, 'priceHeading'), say(world, 'rate')],
  ];
  if (phone) rows.push([say(world, 'phoneHeading'), site.spell(phone)]);
  const tabs = [link(name, url), ...style.tabs.map((tab, at) => link(tab, `${url}t${at}/`))].join(' | ');
  const similar = listOf(
    'li',
    dice.some(nearby, 4).map((other) => [link(other.name, other.url), world.locale.price(dice)]),
  );
  const title = fill(style.title, slots);
  const structuredData = {
    '@type': 'Hotel',
    name,
    address,
    url,
    telephone: phone && toE164(phone, world.country),
    aggregateRating: {
      '@type': 'AggregateRating',
      ratingValue: dice.int(31, 49) / 10,
      reviewCount: dice.int(3, 400),
    },
  };
  const common = `<p>${tabs}</p>${listOf('table', rows)}`;
  const body = `${common}${prose(world, 'portalProse', 4, slots)}${prose(world, 'review', 2)}<h3>${say(world, 'similar')}</h3>${similar}`;
  publish(world, site, url, { title, heading: name, body, structuredData });
  for (const [at, tab] of style.tabs.entries()) {
    const tabBody =
      common + prose(world, at === 0 ? 'review' : 'rate', 3) + prose(world, 'portalProse', 2, slots);
    publish(world, site, `${url}t${at}/`, { title: `${tab} - ${title}`, heading: name, body: tabBody });
  }
}

function publishPortal(world: World, { prints, coverage, tabs }: (typeof PORTALS)[number]): Listing[] {
  const { dice, locale } = world;
  const word = coinBrand(world);
  const site = newSite(world, {
    name: say(world, 'portalName', { word }),
    home: homeAt(world, opaqueHost(world, word)),
    role: 'portal',
  });
  const callCentre = newPhone(world, locale.callCentrePrefixes);
  const hotline = prints === 'none' ? '' : `${say(world, 'callCentre')}${site.spell(callCentre)}<br>`;
  site.footer = `${say(world, 'portalFooter')}<br>${hotline}${copyright(world, site.name)}`;
  const [folder, usesSlug] = [dice.pick(['hotel', 'h', 'detail', 'stay']), dice.chance(0.5)];
  const listings = lodgingsOf(world)
    .filter(() => dice.chance(coverage))
    .map((lodging, at) => ({
      lodging,
      name: dice.pick(lodging.names),
      url: `${site.home}${folder}/${usesSlug ? lodging.slug : 31_000 + at * 7}/`,
      phone: { own: lodging.phones[0], 'call-centre': callCentre, none: undefined }[prints],
    }));
  const places = [...new Set(listings.map(({ lodging }) => lodging.place))];
  site.menu = places.map(({ name, latin }) => link(name, `${site.home}area/${latin}/`));
  const style = {
    title: dice.pick(locale.wording.portalTitle),
    tabs: locale.wording.portalTabs.slice(0, tabs),
  };
  for (const place of places) {
    const here = listings.filter(({ lodging }) => lodging.place === place);
    const rows = here.map(({ name, url }) => [link(name, url), say(world, 'rate')]);
    publishList(world, site, `area/${place.latin}/`, say(world, 'listTitle', { town: place.name }), rows);
    for (const listing of here)
      publishListing(
        world,
        site,
        listing,
        here.filter((other) => other !== listing),
        style,
      );
  }
  publish(world, site, '', { title: site.name, body: site.menu.join(' ') });
  return listings;
}

/** Returns the portals' pages for each lodging. No portal links to a lodging's own site. */
export function publishPortals(world: World): Map<Business, string[]> {
  const listings = PORTALS.flatMap((portal) => publishPortal(world, portal));
  return new Map(
    lodgingsOf(world).map((lodging) => [
      lodging,
      listings.filter((listing) => listing.lodging === lodging).map(({ url }) => url),
    ]),
  );
}

/** Resellers give each hotel a subdomain that looks like its own site. One prints the hotel's number. */
export function publishResellers(world: World, portalUrls: Map<Business, string[]>): void {
  const { dice, locale } = world;
  const resold = lodgingsOf(world).filter((lodging) => has(lodging, 'resold'));
  const resellers = times(2, (at) => ({
    host: opaqueHost(world),
    hotline: at === 0 ? newPhone(world, locale.callCentrePrefixes) : null,
  }));
  for (const [turn, { host, hotline }] of resellers.entries()) {
    const rows = resold
      .filter((_, at) => at % 2 === turn || dice.chance(0.4))
      .map((lodging) => {
        const name = dice.pick(lodging.names);
        const site = newSite(world, {
          name,
          home: `http://${lodging.slug}.${host}/`,
          role: 'reseller',
          era: 'html5',
          indexed: 0.95,
        });
        const partner = portalUrls.get(lodging)?.[0] ?? `http://${host}/`;
        site.menu = [
          link(say(world, 'rooms'), '/rooms/'),
          link(say(world, 'book'), `${partner}?aid=${7100 + turn}`),
        ];
        site.footer = `${lodging.addresses[1]} ${say(world, 'phone')}${site.spell(hotline ?? lodging.phones[0] ?? '')}<br>${say(world, 'resellerNote', { site: link(host, `http://${host}/`) })}`;
        const slots = about(lodging, name);
        const body =
          prose(world, 'entryProse', 1, slots) +
          prose(world, 'portalProse', 2, slots) +
          prose(world, 'review', 2);
        publish(world, site, '', {
          title: say(world, 'resellerTitle', slots),
          body,
          structuredData: { '@type': 'Hotel', name, url: site.home },
        });
        publish(world, site, 'rooms/', {
          title: `${say(world, 'rooms')} | ${name}`,
          body: prose(world, 'rate', 3),
        });
        return [link(name, site.home)];
      });
    publishList(
      world,
      newSite(world, { name: host, home: `http://${host}/`, role: 'reseller' }),
      '',
      say(world, 'listTitle'),
      rows,
    );
  }
}
