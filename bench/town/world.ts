import { times, type Dice } from './dice.ts';
import { capitalised, type Locale } from './locale.ts';
import type { Business, Naming, Phone, Place, Town } from './truth.ts';
import { fill, type Slots, type Wording } from './wording.ts';

/** A town while it is being built. */
export interface World extends Town {
  dice: Dice;
  locale: Locale;
  /** Hosts, names and numbers that are in use. */
  taken: Set<string>;
}

const SYLLABLES = 'ka ri mo na to se lu mi ra no be sa ki do ve ta yu me ko pa'.split(' ');

export function fresh<Item>(world: World, make: () => Item, keyOf: (item: Item) => string = String): Item {
  for (let attempt = 0; attempt < 5000; attempt++) {
    const item = make();
    if (world.taken.has(keyOf(item))) continue;
    world.taken.add(keyOf(item));
    return item;
  }
  throw new Error('The word lists are too short for a town of this size.');
}

export const coinWord = ({ dice }: World): string =>
  times(dice.int(3, 4), () => dice.pick(SYLLABLES)).join('');

export const coinBrand = (world: World): string => capitalised(coinWord(world));

/** A host that says nothing. Publishers, farms and lodgings all draw from it. */
export function opaqueHost(world: World, word = coinWord(world)): string {
  const { dice, locale, place } = world;
  const stem = word.toLowerCase();
  return fresh(
    world,
    () =>
      `${dice.pick([stem, stem, `${stem}${dice.int(1, 99)}`, `${stem}-${dice.pick(locale.hostWords)}`, `${place.latin}-${stem}`])}.example`,
  );
}

/** A host after a business's name. Its own site and a copy of it draw from the same forms. */
export function namedHost(world: World, { slug, latinName }: Naming): string {
  const { dice, locale, place } = world;
  const full = latinName.toLowerCase().replaceAll(' ', dice.pick(['-', '']));
  return fresh(
    world,
    () =>
      `${dice.pick([slug, full, full, `${slug}-${place.latin}`, `${slug}-${dice.pick(locale.hostWords)}`])}.example`,
  );
}

/** The home page of a host. Some live under `www`, and the other form redirects. */
export function homeAt(world: World, host: string): string {
  const forms = [`http://${host}/`, `http://www.${host}/`];
  const [home = '', other = ''] = world.dice.chance(0.4) ? forms.reverse() : forms;
  world.redirects.set(other, home);
  return home;
}

export function newPhone(world: World, prefixes: string[]): Phone {
  return fresh(world, () => {
    const prefix = world.dice.pick(prefixes);
    const length = /^0(120|570)/.test(prefix) ? 3 : 4;
    return `${prefix}-${times(length, () => world.dice.int(0, 9)).join('')}`;
  });
}

export const landline = (world: World, { areaCode, exchanges }: Place = world.place): Phone =>
  newPhone(
    world,
    exchanges.map((exchange) => `${areaCode}-${exchange}`),
  );

export const lodgingsOf = (world: World): Business[] =>
  world.businesses.filter(({ kind }) => kind === 'lodging');

function slotsFor({ dice, locale, place }: World, slots: Slots): Slots {
  return {
    town: place.name,
    province: place.province,
    n: dice.int(3, 28),
    price: locale.price(dice),
    ...slots,
  };
}

export const say = (world: World, phrase: keyof Wording, slots: Slots = {}): string =>
  fill(world.dice.pick(world.locale.wording[phrase]), slotsFor(world, slots));

export function prose(world: World, phrase: keyof Wording, count: number, slots: Slots = {}): string {
  const sentences = world.dice.some(world.locale.wording[phrase], count);
  return sentences.map((sentence) => `<p>${fill(sentence, slotsFor(world, slots))}</p>`).join('\n');
}

/** Slots for writing about a business, under its own name or another spelling. */
export const about = ({ names, latinName, place }: Business, name = names[0] ?? ''): Slots => ({
  name,
  latin: latinName,
  town: place.name,
  province: place.province,
});
