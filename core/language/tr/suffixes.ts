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
  readonly #state: State;
  readonly #sound: Sound;
  #steps: Step[] | undefined;
  readonly #stepsByLetter: (Step[] | undefined)[] = Array.from({ length: 26 });

  private constructor(state: State, sound: Sound) {
    this.#state = state;
    this.#sound = sound;
    this.endCost = sound.ending === 'open' ? Infinity : endCostOf(state);
  }

  static of(state: State, sound: Sound): Place {
    const key = state + sound.harmony + sound.ending + sound.voiceless;
    let place = places.get(key);
    if (!place) places.set(key, (place = new Place(state, sound)));
    return place;
  }

  /** The suffixes whose ASCII spelling starts with this character code. */
  stepsFrom(code: number): Step[] {
    if (code < 97 || code > 122) return [];
    return (this.#stepsByLetter[code - 97] ??= this.#allSteps().filter(
      ({ ascii }) => ascii.charCodeAt(0) === code,
    ));
  }

  #allSteps(): Step[] {
    return (this.#steps ??= GRAMMAR[this.#state].flatMap((rule) => this.#stepsOf(rule)));
  }

  #stepsOf([templates, state, cost, makes]: Rule): Step[] {
    if (!templates) {
      const later = Place.of(state, this.#sound).#allSteps();
      return later.map((step) => ({ ...step, cost: step.cost + cost }));
    }
    const spellings = templates.split(' ').flatMap((template) => spellSuffix(template, this.#sound));
    return spellings.map(({ text, sound }) => ({
      text,
      ascii: asciiSpelling(text),
      cost,
      makes,
      next: Place.of(state, sound),
    }));
  }
}

function endCostOf(state: State): number {
  if (state === 'end') return 0;
  const pass = GRAMMAR[state].find(([templates]) => !templates);
  return pass ? pass[2] + endCostOf(pass[1]) : Infinity;
}
