import { findAddresses, type FoundAddress } from '../../identity/addresses.ts';
import { countryOf } from '../../page/country.ts';
import { findPhones, type FoundPhone } from '../../page/phones/phones.ts';
import type { Page } from '../../protocol/page.ts';
import type { Profile } from '../../protocol/profile.ts';
import { starter, type Starter } from '../weights/starter.ts';
import { scanPage, type PageScan } from './scan.ts';
import { identify, type Subject } from './subject.ts';

/**
 * All that is known of a page before it is weighed. The verdict and the directory both start from it.
 * Only the scan is made at once: names, country, phones and addresses are each worked out when first read.
 */
export interface PageAnalysis extends PageScan, Readonly<Subject> {
  /** The weights that the page is read and judged with. */
  starter: Starter;
  readonly country: string | null;
  readonly phones: FoundPhone[];
  readonly addresses: FoundAddress[];
}

export function analysePage(
  page: Page,
  profile: Profile,
  countryHint?: string | null,
  weights = starter,
): PageAnalysis {
  const scan = scanPage(page, profile);
  return Object.assign(new LazyFacts(scan, countryHint, weights), scan);
}

/** A class, because V8 keeps an object with getters of its own as a dictionary, which every signal reads slowly. */
class LazyFacts implements Omit<PageAnalysis, keyof PageScan> {
  readonly starter: Starter;
  readonly #scan: PageScan;
  readonly #countryHint: string | null | undefined;
  #names: Subject | undefined;
  #country: string | null | undefined;
  #phones: FoundPhone[] | undefined;
  #addresses: FoundAddress[] | undefined;

  constructor(scan: PageScan, countryHint: string | null | undefined, weights: Starter) {
    this.#scan = scan;
    this.#countryHint = countryHint;
    this.starter = weights;
  }

  get candidates(): Subject['candidates'] {
    return this.#named().candidates;
  }

  get subject(): Subject['subject'] {
    return this.#named().subject;
  }

  get spellings(): Subject['spellings'] {
    return this.#named().spellings;
  }

  get publisher(): Subject['publisher'] {
    return this.#named().publisher;
  }

  get otherNames(): number {
    return this.#named().otherNames;
  }

  get declared(): Subject['declared'] {
    return this.#named().declared;
  }

  get country(): string | null {
    if (this.#country === undefined) this.#country = countryOf(this.#scan.page, this.#countryHint);
    return this.#country;
  }

  get phones(): FoundPhone[] {
    return (this.#phones ??= findPhones(this.#scan.page, this.country));
  }

  /** The address in a consent dialog is that of whoever handles the data. */
  get addresses(): FoundAddress[] {
    const { page, parts } = this.#scan;
    return (this.#addresses ??= findAddresses(
      page.lines.map((line, at) => (parts[at] === 'dialog' ? '' : line)),
      this.country,
    ));
  }

  #named(): Subject {
    return (this.#names ??= identify(this.#scan, this.starter.adjustments.name));
  }
}
