import { findAddresses, type FoundAddress } from '../../identity/addresses.ts';
import { countryOf } from '../../page/country.ts';
import { findPhones, type FoundPhone } from '../../page/phones/phones.ts';
import type { Profile } from '../../protocol/profile.ts';
import type { Page } from '../../protocol/page.ts';
import { scanPage, type PageScan } from './scan.ts';
import { identify, type Subject } from './subject.ts';

/** All that is known of a page before it is weighed. The verdict and the directory both start from it. */
export interface PageAnalysis extends PageScan, Subject {
  country: string | null;
  phones: FoundPhone[];
  addresses: FoundAddress[];
}

export function analysePage(page: Page, profile: Profile, countryHint?: string | null): PageAnalysis {
  const scan = scanPage(page, profile);
  const identity = identify(scan);
  const country = countryOf(page, countryHint);
  return {
    ...scan,
    ...identity,
    country,
    phones: findPhones(page, country),
    addresses: findAddresses(page.lines, country),
  };
}
