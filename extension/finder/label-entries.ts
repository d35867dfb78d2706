import { withChanges } from '../../core/directory/choose/changes.ts';
import { isLabelledListing } from '../../core/directory/choose/choose-site.ts';
import { isCandidate } from '../../core/directory/claims/claim.ts';
import { claimsOfVisits, establishmentsOfClaims } from '../../core/directory/in-memory.ts';
import { summarisePage } from '../../core/directory/summarise/summarise-page.ts';
import { lodgingProfile } from '../../core/profiles/profiles.ts';
import type { Establishment } from '../../core/protocol/establishment.ts';
import type { Label } from '../../core/protocol/label.ts';
import { keysOf } from '../../core/identity/keys.ts';
import { atOnce } from '../../core/steps.ts';
import { analysePage } from '../../core/verdict/analysis/analyse-page.ts';

/** The entries that one domain's labelled pages give: for a lodging's own site, and for one that only poses as it. */
export function entriesOfLabels(labels: Label[]): Establishment[] {
  const visits = labels.flatMap(({ url, page }) =>
    page ? { url, reached: url, page: summarisePage(analysePage({ ...page, url }, lodgingProfile)) } : [],
  );
  const now = new Date().toISOString();
  return atOnce(establishmentsOfClaims(claimsOfVisits(visits, labels))).flatMap(({ entry, claims }) => {
    const labelled = claims
      .filter(isCandidate)
      .filter((claim) => !isLabelledListing({ claim, facts: claim.facts }));
    const own = labelled.find(({ facts }) => facts.label === 'official');
    if (own && entry.officialUrl) return withChanges(`label:${own.facts.site}`, entry, null, now);
    const disowned = labelled.find(({ kind, facts }) => kind === 'site' && facts.label === 'third-party');
    // Its number is most likely not the lodging's.
    const stripped = { ...entry, phones: [], keys: keysOf({ ...entry, phones: [] }) };
    return disowned ? withChanges(`label:${disowned.facts.site}`, stripped, null, now) : [];
  });
}
