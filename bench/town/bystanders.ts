import { times } from './dice.ts';
import { copyright, link, listOf, newSite, phoneLine, publish, publishHtml } from './markup.ts';
import { has, type Business } from './truth.ts';
import { coinBrand, homeAt, landline, opaqueHost, prose, say, type World } from './world.ts';

function publishShop(world: World, shop: Business, home: string): void {
  const name = shop.names[0] ?? '';
  const site = newSite(world, {
    name,
    home,
    role: 'shop',
    era: world.dice.pick(['tables', 'divs', 'html5']),
  });
  const headings = world.locale.wording.shopPages;
  site.menu = headings.map((heading, at) => link(heading, `${home}page${at + 1}.html`));
  const fax = shop.fax ? say(world, 'fax') + site.spell(shop.fax) : '';
  site.footer = `${shop.addresses[0]} ${phoneLine(world, site, shop.phones[0] ?? '')} ${fax}<br>${copyright(world, name)}`;
  const structuredData = world.dice.chance(0.3) ? { '@type': 'LocalBusiness', name, url: home } : undefined;
  publish(world, site, '', {
    title: `${name} | ${shop.place.name}`,
    body: prose(world, 'shopProse', 4),
    structuredData,
  });
  for (const [at, heading] of headings.entries()) {
    publish(world, site, `page${at + 1}.html`, {
      title: `${heading} | ${name}`,
      heading,
      body: prose(world, 'shopProse', 3),
    });
  }
}

export function publishShopsAndParkedDomains(world: World): void {
  for (const business of world.businesses) {
    if (business.kind === 'shop' && business.home) publishShop(world, business, business.home);
    if (!has(business, 'parked-domain') || !business.formerHome) continue;
    const name = new URL(business.formerHome).host;
    const site = newSite(world, { name, home: business.formerHome, role: 'parked', indexed: 0 });
    publishHtml(world, site, '', `<title>${name}</title><h1>${name}</h1><p>${say(world, 'parked')}</p>`);
  }
}

/** Newspapers, the town hall and the like: they share the area code and now and then a lodging word. */
export function publishNoise(world: World, pageCount: number): void {
  const siteCount = Math.ceil(pageCount / 70);
  times(siteCount, () => {
    const word = coinBrand(world);
    const site = newSite(world, {
      name: say(world, 'noiseName', { word }),
      home: homeAt(world, opaqueHost(world, word)),
      role: 'noise',
    });
    site.footer = `${phoneLine(world, site, landline(world))} ${link(new URL(world.boardUrl).host, world.boardUrl)}<br>${copyright(world, site.name)}`;
    const stories = times(pageCount / siteCount - 1, (at) => ({
      title: say(world, 'noiseTitle'),
      url: `${site.home}news/${1000 + at}.html`,
    }));
    const index = (some: typeof stories): string =>
      listOf(
        'li',
        some.map(({ title, url }) => [link(title, url)]),
      );
    for (const { title, url } of stories) {
      const body = prose(world, 'noiseProse', 4) + index(world.dice.some(stories, 3));
      publish(world, site, url, { title: `${title} | ${site.name}`, heading: title, body });
    }
    publish(world, site, '', { title: site.name, body: index(stories) });
  });
}
