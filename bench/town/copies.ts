import { times } from './dice.ts';
import { link, newSite, phoneLine, publish } from './markup.ts';
import { publishOwnSite, type Outlinks } from './own-site.ts';
import { has, type Business, type Copy } from './truth.ts';
import {
  about,
  coinBrand,
  homeAt,
  landline,
  namedHost,
  newPhone,
  opaqueHost,
  prose,
  say,
  type World,
} from './world.ts';

/** A ring of sites that link to the copies, to each other and to nothing else. */
function publishLinkFarm(world: World, copies: Copy[]): void {
  const ring = times(world.dice.int(4, 7), () => {
    const word = coinBrand(world);
    const name = say(world, world.dice.pick(['blogName', 'portalName']), { word });
    return newSite(world, { name, home: homeAt(world, opaqueHost(world, word)), role: 'link-farm' });
  });
  for (const site of ring) {
    site.footer = world.dice
      .some(
        ring.filter((other) => other !== site),
        world.dice.int(0, 3),
      )
      .map(({ name, home }) => link(name, home))
      .join(' | ');
    const entries = copies.map(({ original, home, phones }, at) => {
      const slots = about(original);
      const body = `${prose(world, 'farmProse', 1, slots)}<p>${link(String(slots.name), home)} ${original.addresses[1]} ${phoneLine(world, site, phones[0] ?? '')} ${link(say(world, 'website'), home)}</p>`;
      const title = say(world, 'blogTitle', slots);
      return `<h3>${link(title, publish(world, site, `p/${at}.html`, { title, heading: title, body }))}</h3>${body}`;
    });
    publish(world, site, '', {
      title: `${say(world, 'listTitle')} | ${site.name}`,
      body: entries.join('\n'),
    });
  }
}

export function publishCopies(world: World, outlinksOf: Map<Business, Outlinks>): void {
  const { dice, locale } = world;
  for (const [original, outlinks] of outlinksOf) {
    if (!has(original, 'copied-with-same-phone', 'copied-with-other-phone')) continue;
    const otherPhone = dice.chance(0.5) ? landline(world) : newPhone(world, locale.mobilePrefixes);
    const phones = has(original, 'copied-with-same-phone') ? original.phones : [otherPhone];
    const home = homeAt(world, namedHost(world, original));
    publishOwnSite(world, { ...original, phones }, home, 'copy', outlinks);
    world.copies.push({ original, home, phones });
  }
  const ringCount = Math.ceil(world.copies.length / 4);
  times(ringCount, (ring) =>
    publishLinkFarm(
      world,
      world.copies.filter((_, at) => at % ringCount === ring),
    ),
  );
}
