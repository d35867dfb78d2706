import { domainOf } from '../../../core/sites/site.ts';
import type { SteeredPage } from '../../crawl/state/run-state.ts';
import type { Facts } from './facts.ts';
import { townFinder, townOf } from '../../../core/identity/towns.ts';

export interface Scope {
  prefixes: string[];
  placeNames: string[];
}

/** One address could be a head office's, printed beside a branch's number, so it counts only if no town has two. */
const NUMBERS_TO_TRUST_A_TOWN = 2;

/** Tells whether a page is about the region, and learns the region's towns from the addresses on such pages. */
export class Locality {
  readonly #scope: Scope;
  readonly #facts: Facts;
  #findTown: (text: string) => boolean;

  constructor(scope: Scope, facts: Facts) {
    this.#scope = scope;
    this.#facts = facts;
    this.#findTown = townFinder(this.towns());
  }

  readonly namesTown = (text: string): boolean => this.#findTown(text);

  /** The place that the user named, then the towns learned, the commonest first. */
  towns(): string[] {
    const counts = new Map<string, number>();
    for (const fact of this.#facts.valuesOf('town')) {
      const town = fact.slice(fact.indexOf(' ') + 1);
      counts.set(town, (counts.get(town) ?? 0) + 1);
    }
    const enough = Math.min(NUMBERS_TO_TRUST_A_TOWN, Math.max(...counts.values()));
    const learned = [...counts].filter(([, count]) => count >= enough).sort((a, b) => b[1] - a[1]);
    return [...new Set([...this.#scope.placeNames, ...learned.map(([town]) => town)])];
  }

  /** With no region to go by, a page that a source gave is taken on trust. */
  holds(page: SteeredPage): boolean {
    const { title, depth, judgement } = page;
    const { prefixes, placeNames } = this.#scope;
    if (prefixes.length + placeNames.length === 0 && depth === 0) return true;
    if (judgement.phones.some(({ number }) => this.#isLocal(number))) return true;
    return this.namesTown(`${title} | ${judgement.address ?? ''}`);
  }

  numbersOn({ judgement }: SteeredPage): string[] {
    return judgement.phones
      .filter(({ number, fax }) => !fax && this.#isLocal(number))
      .map(({ number }) => number);
  }

  learnTown(page: SteeredPage): void {
    const { kind, address, phones } = page.judgement;
    // With a place named, the area code's other towns are not wanted.
    if (kind === 'list' || !address || this.#scope.placeNames.length > 0) return;
    const [own] = phones;
    const town = own && this.#isLocal(own.number) && townOf(address);
    if (!town || !this.#facts.add(domainOf(page.url), 'town', `${own.number} ${town}`)) return;
    this.#findTown = townFinder(this.towns());
  }

  #isLocal(number: string): boolean {
    return this.#scope.prefixes.some((prefix) => number.startsWith(prefix));
  }
}
