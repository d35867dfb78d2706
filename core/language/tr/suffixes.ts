import { GRAMMAR, type Rule, type State } from './grammar.ts';
import { asciiSpelling } from './letters.ts';
import { spellSuffix, type Sound } from './sounds.ts';

/** A suffix as it is spelled at one node of the grammar. */
export interface Transition {
  text: string;
  ascii: string;
  cost: number;
  makes: Rule[3];
  next: GrammarNode;
}

const nodes = new Map<string, GrammarNode>();

/** A state of the grammar after a given sound. Its suffixes are spelled out once, when first needed. */
export class GrammarNode {
  /** What it costs to end the word here: infinite where a suffix must follow. */
  readonly endCost: number;
  readonly #state: State;
  readonly #sound: Sound;
  #transitions: Transition[] | undefined;
  readonly #transitionsByLetter: (Transition[] | undefined)[] = Array.from({ length: 26 });

  private constructor(state: State, sound: Sound) {
    this.#state = state;
    this.#sound = sound;
    this.endCost = sound.ending === 'open' ? Infinity : endCostOf(state);
  }

  static of(state: State, sound: Sound): GrammarNode {
    const key = state + sound.harmony + sound.ending + sound.voiceless;
    let node = nodes.get(key);
    if (!node) nodes.set(key, (node = new GrammarNode(state, sound)));
    return node;
  }

  /** The suffixes whose ASCII spelling starts with this character code. */
  transitionsFrom(code: number): Transition[] {
    if (code < 97 || code > 122) return [];
    return (this.#transitionsByLetter[code - 97] ??= this.#allTransitions().filter(
      ({ ascii }) => ascii.charCodeAt(0) === code,
    ));
  }

  #allTransitions(): Transition[] {
    return (this.#transitions ??= GRAMMAR[this.#state].flatMap((rule) => this.#transitionsOf(rule)));
  }

  #transitionsOf([templates, state, cost, makes]: Rule): Transition[] {
    if (!templates) {
      const later = GrammarNode.of(state, this.#sound).#allTransitions();
      return later.map((transition) => ({ ...transition, cost: transition.cost + cost }));
    }
    const spellings = templates.split(' ').flatMap((template) => spellSuffix(template, this.#sound));
    return spellings.map(({ text, sound }) => ({
      text,
      ascii: asciiSpelling(text),
      cost,
      makes,
      next: GrammarNode.of(state, sound),
    }));
  }
}

function endCostOf(state: State): number {
  if (state === 'end') return 0;
  const pass = GRAMMAR[state].find(([templates]) => !templates);
  return pass ? pass[2] + endCostOf(pass[1]) : Infinity;
}
