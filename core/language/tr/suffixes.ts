import { GRAMMAR, type Rule, type State } from './grammar.ts';
import { asciiSpelling } from './letters.ts';
import { spellSuffix, type Sound } from './sounds.ts';

/** A suffix as it is spelled at one place in the grammar. */
export interface Step {
  text: string;
  ascii: string;
  cost: number;
  makes: Rule[3];
  next: Place;
}

const places = new Map<string, Place>();

/** A state of the grammar after a given sound. Its suffixes are spelled out once, when first needed. */
export class Place {
  /** What it costs to end the word here: infinite where a suffix must follow. */
  readonly endCost: number;
  readonly #rules: Rule[];
  readonly #sound: Sound;
  #steps: (Step[] | undefined)[] | undefined;

  private constructor(state: State, sound: Sound) {
    const reached = reachedFreely(state, 0);
    const endings = reached.filter(([name]) => name === 'end' && sound.ending !== 'open');
    this.endCost = Math.min(...endings.map(([, cost]) => cost));
    this.#sound = sound;
    this.#rules = reached.flatMap(([name, toll]) =>
      GRAMMAR[name].map(([templates, next, cost, makes]): Rule => [templates, next, cost + toll, makes]),
    );
  }

  static of(state: State, sound: Sound): Place {
    const key = `${state} ${sound.harmony} ${sound.ending} ${sound.voiceless}`;
    if (!places.has(key)) places.set(key, new Place(state, sound));
    return places.get(key)!;
  }

  /** The suffixes whose ASCII spelling starts with this character code. */
  stepsFrom(code: number): Step[] | undefined {
    this.#steps ??= this.#spellSteps();
    return this.#steps[code];
  }

  #spellSteps(): (Step[] | undefined)[] {
    const steps: (Step[] | undefined)[] = [];
    for (const [templates, state, cost, makes] of this.#rules) {
      if (!templates) continue;
      for (const { text, sound } of templates.split(' ').flatMap((one) => spellSuffix(one, this.#sound))) {
        const ascii = asciiSpelling(text);
        (steps[ascii.charCodeAt(0)] ??= []).push({ text, ascii, cost, makes, next: Place.of(state, sound) });
      }
    }
    return steps;
  }
}

/** A state and those that follow it without a suffix, each with the cost of getting there. */
function reachedFreely(state: State, cost: number): [State, number][] {
  const passes = GRAMMAR[state].filter(([templates]) => !templates);
  return [[state, cost], ...passes.flatMap(([, next, toll]) => reachedFreely(next, cost + toll))];
}
