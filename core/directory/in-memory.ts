import { groupBy } from '../lists.ts';
import { urlKey } from '../page/url.ts';
import type { LabelSummary } from '../protocol/label.ts';
import { domainOf } from '../sites/site.ts';
import { mapInSteps, type Steps } from '../steps.ts';
import type { DecidedEstablishment } from './choose/changes.ts';
import { decideCluster } from './choose/decide-cluster.ts';
import type { DirectoryView } from './choose/directory-view.ts';
import { findingsAmong } from './choose/findings.ts';
import { domainOfFindings, NO_REPUTATION, reputationFrom } from './choose/reputation.ts';
import { givesOnlyStaleSites } from './choose/unread-sites.ts';
import { claimKeys, soughtKeys } from './claims/claim-keys.ts';
import type { Claim } from './claims/claim.ts';
import { clusterClaims, componentsOf } from './cluster/cluster-claims.ts';
import { withSurroundings } from './cluster/surroundings.ts';
import type { PageSummary } from './summarise/summarise-page.ts';
import { claimsOfPage } from './survey/page-claims.ts';
import { surveyDomain } from './survey/survey-domain.ts';

// The directory's steps for evidence that is all in memory. The companion takes them a little at a time.

/** An address that was fetched: where it led, and the page there if it could be read. */
export interface Visit {
  url: string;
  reached: string;
  page: PageSummary | null;
}

export function claimsOfVisits(visits: Visit[], labels: LabelSummary[] = []): Claim[] {
  const byDomain = groupBy(visits, ({ reached, page }) => (page && !page.gone ? [domainOf(reached)] : []));
  return [...byDomain].flatMap(([domain, some]) => {
    const pages = [...new Map(some.flatMap(({ reached, page }) => (page ? [[reached, page]] : []))).values()];
    const redirects = some
      .map(({ url, reached }) => ({ from: urlKey(url), to: urlKey(reached), moved: false }))
      .filter(({ from, to }) => from !== to);
    const { layout, claims } = surveyDomain({
      pages,
      redirects,
      labels: labels.filter(({ url }) => domainOf(url) === domain),
    });
    return [...claims, ...pages.flatMap((page) => claimsOfPage(page, layout))];
  });
}

/** `others` are the claims of establishments decided before, which show what a domain is like. */
export function* establishmentsOfClaims(
  all: Claim[],
  visits: Visit[] = [],
  others: Claim[][] = [],
): Steps<{ entry: DecidedEstablishment; claims: Claim[] }[]> {
  const surrounded = yield* withSurroundings(all);
  yield* mapInSteps(surrounded, (claim) => [claimKeys(claim), soughtKeys(claim)]);
  const visited = new Map(visits.map(({ url, reached, page }) => [url, { url: reached, page }]));
  const visit: DirectoryView['visit'] = (url) => visited.get(url) ?? { url, page: null };
  const clusters = (yield* mapInSteps(componentsOf(surrounded), (component) =>
    clusterClaims(component, (claim) => givesOnlyStaleSites(claim, visit)),
  )).flat();
  const said = [...clusters.map(({ claims }) => claims), ...others];
  const findings = (yield* mapInSteps(said, (claims) => [...findingsAmong([], claims)])).flat();
  const byDomain = groupBy(findings, ([claim]) => [domainOfFindings(claim)]);
  const reputations = new Map(
    [...byDomain].map(([domain, found]) => [
      domain,
      reputationFrom(
        found.map(([, each]) => each),
        null,
      ),
    ]),
  );
  const view: DirectoryView = {
    reputationOf: (domain) => reputations.get(domain) ?? NO_REPUTATION,
    hasMoved: () => false,
    visit,
  };
  const decided = yield* mapInSteps(clusters, (cluster) => {
    const { entry } = decideCluster(cluster, view);
    return entry ? [{ entry, claims: cluster.claims }] : [];
  });
  return decided.flat();
}
