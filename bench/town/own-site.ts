import { diceFrom } from './dice.ts';
import {
  charsetTag,
  copyright,
  link,
  listOf,
  newSite,
  phoneLine,
  publish,
  publishHtml,
  type Content,
  type Site,
} from './markup.ts';
import { has, toE164, type Business, type Encoding, type Role } from './truth.ts';
import { about, prose, say, type World } from './world.ts';

/** What a lodging's site links to, beyond itself. */
export interface Outlinks {
  bookingUrl?: string;
  friends: string[];
  sister?: Business;
}

function encodingOf({ locale, businesses }: World, lodging: Business): Encoding {
  if (!has(lodging, 'legacy-encoding')) return 'utf-8';
  const turn = businesses
    .filter((other) => has(other, 'legacy-encoding'))
    .findIndex(({ core }) => core === lodging.core);
  return locale.legacyEncodings[turn % locale.legacyEncodings.length] ?? 'utf-8';
}

function siteFor(world: World, lodging: Business, home: string, role: Role): Site {
  const isOld = has(lodging, 'frameset', 'provider-path', 'legacy-encoding');
  const site = newSite(world, {
    name: lodging.names[0] ?? '',
    home,
    role,
    encoding: encodingOf(world, lodging),
  });
  if (isOld) site.era = world.dice.pick(['tables', 'tables', 'divs']);
  // A search is the only way to a site that nobody links to, so the engine must know it and its area code.
  if (has(lodging, 'unlinked')) Object.assign(site, { indexed: 1, spell: world.locale.phoneSpellings[0] });
  else site.indexed = world.dice.pick([0.9, 0.9, 0.9, 0.5, 0]);
  return site;
}

function contactLines(world: World, site: Site, lodging: Business): string {
  const [first = '', ...others] = lodging.phones;
  if (has(lodging, 'phone-as-image')) return '<img src="img/tel.gif" alt="TEL" width="220" height="40">';
  const main =
    !lodging.fax && world.dice.chance(0.15)
      ? say(world, 'phoneAndFax') + site.spell(first)
      : phoneLine(world, site, first);
  const dialled =
    site.era === 'html5' && world.dice.chance(0.5) ? link(main, `tel:${toE164(first, world.country)}`) : main;
  const fax = lodging.fax ? [say(world, 'fax') + site.spell(lodging.fax)] : [];
  return [dialled, ...fax, ...others.map((phone) => say(world, 'secondPhone') + site.spell(phone))].join(
    world.dice.pick([' ', '<br>', ' / ']),
  );
}

function homeContent(world: World, lodging: Business, home: string, { sister }: Outlinks): Content {
  const slots = about(lodging);
  const telephone = has(lodging, 'phone-as-image', 'phone-on-inner-page')
    ? undefined
    : toE164(lodging.phones[0] ?? '', world.country);
  const data = {
    '@type': world.dice.pick(['Hotel', 'LodgingBusiness']),
    name: slots.name,
    url: home,
    telephone,
    address: lodging.addresses[0],
  };
  const mention = sister?.home
    ? `<p>${say(world, 'sister', { name: link(sister.names[0] ?? '', sister.home) })}</p>`
    : '';
  return {
    title: say(world, has(lodging, 'chain') ? 'chainTitle' : 'ownTitle', {
      ...slots,
      site: chainBrand(world, lodging),
    }),
    heading: has(lodging, 'chain') ? lodging.names[0] : undefined,
    body: prose(world, 'welcome', 1, slots) + prose(world, 'ownProse', world.dice.int(2, 5)) + mention,
    structuredData: world.dice.chance(0.5) ? data : undefined,
  };
}

export const chainBrand = ({ locale }: World, { names }: Business): string =>
  locale.chains.find(([brand]) => names[0]?.startsWith(brand))?.[0] ?? '';

function innerContents(
  world: World,
  lodging: Business,
  contact: string,
  { friends }: Outlinks,
): [string, string, string][] {
  const { dice, locale } = world;
  const details = [
    [say(world, 'nameHeading'), lodging.names[0] ?? ''],
    [say(world, 'addressHeading'), lodging.addresses[dice.int(0, 2)] ?? ''],
  ];
  const falseNumber = say(world, 'falseNumber', {
    digits: `${lodging.place.areaCode}${dice.int(2_200_000, 7_999_999)}`
      .slice(world.country === 'TR' ? 1 : 0)
      .slice(0, 10),
  });
  const pages: [string, string, string][] = [
    ['rooms', say(world, 'rooms'), prose(world, 'ownProse', 3) + prose(world, 'rate', 1)],
    ['price', say(world, 'rates'), prose(world, 'rate', 3) + prose(world, 'ownProse', 1)],
    [
      dice.pick(['access', 'contact', 'info', 'p4']),
      say(world, 'contact'),
      `${listOf(dice.pick(['table', 'dl']), details)}<p>${contact}</p><p>${falseNumber}</p>`,
    ],
  ];
  for (const [at, heading] of dice.some(locale.wording.extraPages, dice.int(1, 5)).entries()) {
    pages.push([`page${at + 1}`, heading, prose(world, 'ownProse', 3)]);
  }
  if (friends.length > 0) pages.push(['link', say(world, 'links'), friends.join('<br>')]);
  return pages;
}

function publishFrames(world: World, site: Site, content: Content): void {
  const head = `<html><head>${charsetTag(site)}<title>${content.title}</title>`;
  const frames =
    '<frameset cols="180,*"><frame src="menu.html" name="menu"><frame src="main.html" name="main"></frameset>';
  publishHtml(world, site, '', `${head}</head>${frames}</html>`);
  publishHtml(
    world,
    site,
    'menu.html',
    `${head}<base target="main"></head><body>${site.menu.join('<br>')}</body></html>`,
  );
  site.menu = [];
  publish(world, site, 'main.html', content);
}

/** A lodging's own site. The same lodging at another home gives a full copy. */
export function publishOwnSite(
  outer: World,
  lodging: Business,
  home: string,
  role: Role,
  outlinks: Outlinks,
): void {
  const world = { ...outer, dice: diceFrom(lodging.designSeed) };
  const { dice } = world;
  const site = siteFor(world, lodging, home, role);
  if (role === 'copy') site.indexed = 1;
  const contact = contactLines(world, site, lodging);
  const ending = site.era === 'html5' ? '/' : dice.pick(['.html', '.htm', '.php']);
  const base = site.era === 'html5' ? new URL(home).pathname : '';
  const inner = innerContents(world, lodging, contact, outlinks);
  site.menu = [
    link(say(world, 'home'), base || 'index.html'),
    ...inner.map(([path, heading]) => link(heading, base + path + ending)),
  ];
  if (outlinks.bookingUrl) site.menu.push(link(say(world, 'book'), outlinks.bookingUrl));
  const brand = chainBrand(world, lodging);
  if (brand) site.menu.push(link(brand, new URL('/', home).href));
  const imprint = has(lodging, 'phone-on-inner-page')
    ? ''
    : `${site.name} ${lodging.addresses[0]}<br>${contact}<br>`;
  const rights = dice.chance(0.85)
    ? copyright(world, brand || dice.pick([site.name, lodging.latinName]))
    : '';
  const builder = has(lodging, 'site-builder') ? new URL(home).host.replace(/^[^.]+\./, '') : '';
  site.footer = imprint + rights + (builder && `<br>Powered by ${link(builder, `http://${builder}/`)}`);
  const content = homeContent(world, lodging, home, outlinks);
  if (has(lodging, 'frameset')) publishFrames(world, site, content);
  else publish(world, site, '', content);
  const separator = dice.pick([' | ', ' - ', ' :: ', null]);
  for (const [path, heading, body] of inner) {
    publish(world, site, path + ending, {
      title: separator ? heading + separator + site.name : heading,
      heading,
      body,
    });
  }
}
