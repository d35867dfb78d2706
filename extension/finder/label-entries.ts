import { withChanges } from '../../core/directory/choose/changes.ts';
import { isLabelledListing } from '../../core/directory/choose/choose-site.ts';
import { isCandidate, type Claim } from '../../core/directory/claims/claim.ts';
import { claimsOfVisits, establishmentsOfClaims } from '../../core/directory/in-memory.ts';
import { summarisePage } from '../../core/directory/summarise/summarise-page.ts';
import { lodgingProfile } from '../../core/profiles/profiles.ts';
import type { Establishment } from '../../core/protocol/establishment.ts';
import type { Label } from '../../core/protocol/label.ts';
import { siteOfHome } from '../../core/identity/keys.ts';
import { atOnce } from '../../core/steps.ts';
import { analysePage } from '../../core/verdict/analysis/analyse-page.ts';

/** The entries that one domain's labelled pages give, as the companion would decide them. */
export function entriesOfLabels(labels: Label[]): Establishment[] {
  const visits = labels.flatMap(({ url, page }) =>
    page ? { url, reached: url, page: summarisePage(analysePage({ ...page, url }, lodgingProfile)) } : [],
  );
  const now = new Date().toISOString();
  const isOwnSite = (claim: Claim): boolean =>
    isCandidate(claim) &&
    claim.facts.label === 'official' &&
    !isLabelledListing({ claim, facts: claim.facts });
  return atOnce(establishmentsOfClaims(claimsOfVisits(visits, labels))).flatMap(({ entry, claims }) =>
    entry.officialUrl && claims.some(isOwnSite)
      ? withChanges(`label:${siteOfHome(entry.officialUrl)}`, entry, null, now)
      : [],
  );
}
