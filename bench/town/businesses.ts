import { times } from './dice.ts';
import type { NameKind } from './locale.ts';
import { CASE_SHARES, has, type Business, type Case, type Place } from './truth.ts';
import { coinWord, fresh, homeAt, landline, namedHost, newPhone, opaqueHost, type World } from './world.ts';

/** Troubles that come on top of a lodging's main one, with their odds. */
const EXTRA_CASES: [Case, number][] = [
  ['fax', 0.35],
  ['resold', 0.15],
  ['legacy-encoding', 0.08],
  ['opaque-domain', 0.08],
  ['booking-engine', 0.08],
];

function newBusiness(world: World, nameKind: NameKind, place: Place, cases: Case[]): Business {
  const { dice, locale } = world;
  const naming = fresh(
    world,
    () => locale.name(dice, nameKind),
    ({ core }) => core,
  );
  const phones = [
    cases.includes('mobile-only') ? newPhone(world, locale.mobilePrefixes) : landline(world, place),
  ];
  if (cases.includes('several-numbers'))
    phones.push(landline(world, place), newPhone(world, locale.mobilePrefixes));
  return {
    ...naming,
    place,
    cases,
    phones,
    kind: nameKind === 'shop' ? 'shop' : 'lodging',
    inTown: place === world.place,
    fax: cases.includes('fax') ? landline(world, place) : null,
    addresses: fresh(
      world,
      () => locale.addresses(dice, place),
      (forms) => forms.at(-1) ?? '',
    ),
    home: null,
    formerHome: null,
    linkedFrom: new Set(),
    designSeed: dice.int(0, 2 ** 31),
  };
}

function withExtras(world: World, main: Case[]): Case[] {
  if (main.includes('parked-domain')) return [...main, 'no-site'];
  if (main.some((name) => ['no-site', 'chain', 'mobile-only'].includes(name))) return main;
  const isHosted = main.includes('provider-path') || main.includes('site-builder');
  const extras = EXTRA_CASES.filter(
    ([name, odds]) => world.dice.chance(odds) && !(isHosted && name === 'opaque-domain'),
  );
  return [...new Set([...main, ...extras.map(([name]) => name)])];
}

function townLodgings(world: World, count: number): Business[] {
  const mains = Object.entries(CASE_SHARES).flatMap(([name, share]) =>
    times(Math.max(1, share * count), () => [name as Case]),
  );
  const plain = times(Math.max(2, count - mains.length), (): Case[] => []);
  return [...mains, ...plain].flatMap((main) => {
    const lodging = newBusiness(
      world,
      main.includes('no-lodging-word') ? 'wordless' : 'lodging',
      world.place,
      withExtras(world, main),
    );
    if (!has(lodging, 'shared-number')) return [lodging];
    return [
      lodging,
      { ...newBusiness(world, 'lodging', world.place, ['shared-number']), phones: lodging.phones },
    ];
  });
}

/** Names each hotel of a chain after the brand and its place, under the chain's one host. */
function joinChains(world: World, hotels: Business[]): void {
  const chains = world.dice
    .some(world.locale.chains, 2)
    .map(([brand, latin]) => ({ brand, latin, home: homeAt(world, opaqueHost(world, latin)) }));
  hotels.forEach((hotel, at) => {
    const { brand, latin, home } = chains[at % 2] as (typeof chains)[number];
    const name = `${brand} ${hotel.place.name} ${hotel.core}`;
    hotel.names = [name, `${brand} ${hotel.core}`];
    hotel.latinName = `${latin} ${hotel.slug}`;
    hotel.home = `${home}hotels/${hotel.place.latin}-${hotel.slug}/`;
  });
}

function giveHomes(world: World, businesses: Business[]): void {
  const { dice } = world;
  const [providers, builders] = [times(2, () => opaqueHost(world)), times(2, () => opaqueHost(world))];
  for (const business of businesses) {
    const account = dice.chance(0.7) ? business.slug : coinWord(world);
    if (has(business, 'moved-domain', 'parked-domain'))
      business.formerHome = `http://${namedHost(world, business)}/`;
    if (has(business, 'no-site', 'chain')) continue;
    if (has(business, 'provider-path')) {
      business.home = `http://${dice.pick([`www.${providers[0]}/~`, `www2.${providers[0]}/~`, `${providers[1]}/users/`, `${providers[1]}/`])}${account}/`;
    } else if (has(business, 'site-builder')) business.home = `http://${account}.${dice.pick(builders)}/`;
    else
      business.home = homeAt(
        world,
        has(business, 'opaque-domain') ? opaqueHost(world) : namedHost(world, business),
      );
    if (business.formerHome) world.redirects.set(business.formerHome, business.home);
  }
}

/** The town's lodgings and shops, and the lodgings of two other towns. */
export function planBusinesses(world: World, lodgingCount: number): Business[] {
  const { dice, locale, place } = world;
  const elsewhere = dice.some(
    locale.places.filter((other) => other !== place),
    2,
  );
  const neighbours = times(Math.max(6, lodgingCount / 5), (at) =>
    newBusiness(world, 'lodging', dice.pick(elsewhere), at < 4 ? ['chain'] : []),
  );
  const shopCases: Case[][] = [[], [], ['fax'], ['site-builder'], ['provider-path'], ['no-site']];
  const shops = times(lodgingCount / 3, () => newBusiness(world, 'shop', place, dice.pick(shopCases)));
  const businesses = [...townLodgings(world, lodgingCount), ...neighbours, ...shops];
  joinChains(
    world,
    businesses.filter((business) => has(business, 'chain')),
  );
  giveHomes(world, businesses);
  return dice.some(businesses, businesses.length);
}
