import { times } from './dice.ts';
import { copyright, link, listOf, newSite, phoneLine, publish, publishList, type Site } from './markup.ts';
import { has, type Business } from './truth.ts';
import { fill } from './wording.ts';
import {
  about,
  coinBrand,
  homeAt,
  landline,
  lodgingsOf,
  opaqueHost,
  prose,
  say,
  type World,
} from './world.ts';

interface Habits {
  coverage: number;
  /** Each member gets a page, and the list shows only names. */
  detailPages: boolean;
  /** How links go out: as they are, through `/out?url=`, or through a numbered redirect. */
  links: 'direct' | 'wrapped' | 'numbered';
  printsPhones: boolean;
}

const GUIDES: Habits[] = [
  { coverage: 0.6, detailPages: false, links: 'direct', printsPhones: true },
  { coverage: 0.35, detailPages: false, links: 'numbered', printsPhones: true },
  { coverage: 0.45, detailPages: true, links: 'wrapped', printsPhones: true },
  { coverage: 0.25, detailPages: false, links: 'direct', printsPhones: false },
];

const isCopied = (business: Business): boolean =>
  has(business, 'copied-with-same-phone', 'copied-with-other-phone');

/** Where an independent site points for a business, if anywhere. It notes the link as ground truth. */
function cite(world: World, site: Site, business: Business, style: Habits['links']): string | null {
  const { dice } = world;
  if (has(business, 'unlinked')) return null;
  const { home, formerHome } = business;
  const target = formerHome && (!home || dice.chance(0.5)) ? formerHome : home;
  if (!target) return null;
  if (home) business.linkedFrom.add(site.home);
  const forms = [
    target,
    target,
    target,
    target.replace(/\/$/, ''),
    target.replace('~', '%7E'),
    `${target}index.html`,
    `${target}?utm_source=guide`,
  ];
  const url = dice.pick(forms);
  if (style === 'direct') return url;
  const wrapper =
    style === 'wrapped'
      ? `${site.home}out?url=${encodeURIComponent(url)}`
      : `${site.home}go/${world.redirects.size}`;
  world.redirects.set(wrapper, url);
  return wrapper;
}

function memberRows(world: World, site: Site, members: Business[], habits: Habits): string[][] {
  const { dice } = world;
  const linksNames = !habits.detailPages && dice.chance(0.5);
  const showsUrls = habits.links === 'direct' && dice.chance(0.3);
  const addressForm = dice.int(0, 4);
  return members.map((member) => {
    const name = dice.pick(member.names.slice(0, 4));
    const url = cite(world, site, member, habits.links);
    const phone = habits.printsPhones
      ? phoneLine(world, site, dice.chance(0.6) ? (member.phones[0] ?? '') : dice.pick(member.phones))
      : '';
    const fax =
      habits.printsPhones && member.fax && dice.chance(0.5) ? say(world, 'fax') + site.spell(member.fax) : '';
    const website = url && !linksNames ? link(showsUrls ? url : say(world, 'website'), url) : '';
    const details = [member.addresses[addressForm] ?? '', phone, fax, website];
    if (!habits.detailPages) return [url && linksNames ? link(name, url) : name, ...details];
    const intro =
      member.kind === 'shop'
        ? prose(world, 'shopProse', 2)
        : prose(world, 'entryProse', 2, about(member, name));
    const content = {
      title: `${name} | ${site.name}`,
      heading: name,
      body: intro + listOf('dl', [[name, ...details]]),
    };
    return [link(name, publish(world, site, `spot/${member.designSeed}.html`, content))];
  });
}

function publishGuide(
  world: World,
  site: Site,
  habits: Habits,
  mustList: (business: Business) => boolean,
): void {
  const members = world.businesses.filter(
    (business) => business.inTown && (mustList(business) || world.dice.chance(habits.coverage)),
  );
  const sections = [
    {
      path: world.dice.pick(['stay/', 'list.html', 'c/2/']),
      title: say(world, 'listTitle'),
      kind: 'lodging',
    },
    { path: 'shops/', title: say(world, 'shopListTitle'), kind: 'shop' },
  ];
  site.menu.push(...sections.map(({ path, title }) => link(title, site.home + path)));
  site.footer = `${site.name} ${habits.printsPhones ? phoneLine(world, site, landline(world)) : ''}<br>${copyright(world, site.name)}`;
  for (const { path, title, kind } of sections) {
    publishList(
      world,
      site,
      path,
      title,
      memberRows(
        world,
        site,
        members.filter((member) => member.kind === kind),
        habits,
      ),
    );
  }
  publish(world, { ...site, indexed: 1 }, '', { title: site.name, body: prose(world, 'noiseProse', 3) });
}

function publishBlog(world: World, portalUrls: Map<Business, string[]>): string {
  const { dice } = world;
  const word = coinBrand(world);
  const site = newSite(world, {
    name: say(world, 'blogName', { word }),
    home: homeAt(world, opaqueHost(world, word)),
    role: 'blog',
  });
  site.footer = copyright(world, site.name);
  const lodgings = lodgingsOf(world);
  const posts = dice.some(lodgings, dice.int(1, Math.ceil(lodgings.length / 10))).map((lodging, at) => {
    const slots = about(lodging, dice.pick(lodging.names));
    const own = dice.chance(0.7) ? cite(world, site, lodging, 'direct') : null;
    const portal = portalUrls.get(lodging)?.[0];
    const details = [
      dice.pick(lodging.addresses),
      dice.chance(0.6) ? phoneLine(world, site, lodging.phones[0] ?? '') : '',
      own ? link(say(world, 'website'), own) : '',
      portal && dice.chance(0.5) ? link(say(world, 'book'), `${portal}?aid=${word}`) : '',
    ];
    const title = say(world, 'blogTitle', slots);
    const body = prose(world, 'blogProse', 4, slots) + listOf('li', [[String(slots.name), ...details]]);
    return [
      link(
        title,
        publish(world, site, `2026/0${dice.int(1, 9)}/post-${at}.html`, {
          title: `${title} - ${site.name}`,
          heading: title,
          body,
        }),
      ),
    ];
  });
  publish(world, site, '', { title: site.name, body: listOf('li', posts) });
  return link(site.name, site.home);
}

/** The tourist board, guides and blogs: the independent sites. The board's number is in every footer. */
export function publishGuides(world: World, portalUrls: Map<Business, string[]>): void {
  const { dice, locale } = world;
  const blogs = times(lodgingsOf(world).length / 10, () => publishBlog(world, portalUrls));
  const guides = GUIDES.map((habits, at) => {
    const word = coinBrand(world);
    const name = fill(locale.wording.guideName[at] ?? '', {
      word,
      town: world.place.name,
      province: world.place.province,
    });
    const site = newSite(world, {
      name,
      home: homeAt(world, opaqueHost(world, word)),
      role: 'guide',
      era: dice.pick(['tables', 'divs', 'html5']),
    });
    if (site.era === 'tables') site.encoding = dice.pick(locale.legacyEncodings);
    // Only links from outside tell an original from its copy, so each original has two.
    publishGuide(world, site, habits, (business) => at === 0 && isCopied(business));
    return link(name, site.home);
  });
  const board = newSite(world, {
    name: say(world, 'boardName'),
    home: world.boardUrl,
    role: 'board',
    indexed: 0.9,
  });
  board.menu = [link(say(world, 'links'), `${board.home}links/`)];
  // The board lists whatever no search for the area code could find.
  const isHidden = (business: Business): boolean =>
    !has(business, 'unlinked') &&
    (business.linkedFrom.size === 0 || has(business, 'mobile-only', 'phone-as-image'));
  const habits: Habits = {
    coverage: 0.7,
    detailPages: dice.chance(0.6),
    links: 'direct',
    printsPhones: true,
  };
  publishGuide(world, board, habits, (business) => isCopied(business) || isHidden(business));
  publish(world, board, 'links/', {
    title: `${say(world, 'links')} | ${board.name}`,
    body: [...guides, ...dice.some(blogs, 2)].join('<br>'),
  });
}
