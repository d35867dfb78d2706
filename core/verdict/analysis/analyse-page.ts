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
  let names: Subject | undefined;
  let country: string | null | undefined;
  let phones: FoundPhone[] | undefined;
  let addresses: FoundAddress[] | undefined;
  const named = (): Subject => (names ??= identify(scan, weights.adjustments.name));
  return {
    ...scan,
    starter: weights,
    get candidates() {
      return named().candidates;
    },
    get subject() {
      return named().subject;
    },
    get spellings() {
      return named().spellings;
    },
    get publisher() {
      return named().publisher;
    },
    get otherNames() {
      return named().otherNames;
    },
    get declared() {
      return named().declared;
    },
    get country() {
      return country === undefined ? (country = countryOf(page, countryHint)) : country;
    },
    get phones() {
      return (phones ??= findPhones(page, this.country));
    },
    // The address in a consent dialog is that of whoever handles the data.
    get addresses() {
      return (addresses ??= findAddresses(
        page.lines.map((line, at) => (scan.parts[at] === 'dialog' ? '' : line)),
        this.country,
      ));
    },
  };
}
