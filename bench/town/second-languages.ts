import type { Dice } from './dice.ts';
import { has, toE164 } from './truth.ts';
import { lodgingsOf, namedHost, type World } from './world.ts';

const SHARE = 0.08;

/** Gives some lodgings an English site on a domain of its own, which the main site links to and no one else. */
export function publishSecondLanguages(world: World, dice: Dice): void {
  const plain = lodgingsOf(world).filter(
    (lodging) =>
      lodging.inTown && lodging.home && !has(lodging, 'frameset', 'chain', 'provider-path', 'mobile-only'),
  );
  for (const lodging of dice.some(plain, Math.ceil(plain.length * SHARE))) {
    const main = world.pages.get(lodging.home ?? '');
    if (!main) continue;
    const { latinName: name, phones, place } = lodging;
    const home = `http://en-${namedHost({ ...world, dice }, lodging)}/`;
    main.html = dice.chance(0.5)
      ? main.html.replace(/<\/head>/i, `<link rel="alternate" hreflang="en" href="${home}">$&`)
      : main.html.replace(/<\/body>/i, `<a href="${home}">English</a>$&`);
    const html = `<html lang="en"><head><meta charset="utf-8"><title>${name}</title></head><body>
      <nav><a href="/">Home</a> <a href="/#rooms">Rooms</a> <a href="/#access">Access</a></nav><h1>${name}</h1>
      <p>Welcome to ${name} in ${place.latin}. Our rooms look out on the hills, and breakfast is included.</p>
      <p>Check-in is from 15:00. We look forward to your stay.</p>
      <footer>Tel ${toE164(phones[0] ?? '', world.country)}<br>© ${name}</footer></body></html>`;
    world.pages.set(home, {
      html,
      role: 'official',
      encoding: 'utf-8',
      rank: dice.chance(0.5) ? main.rank : null,
    });
    lodging.otherHome = home;
  }
}
