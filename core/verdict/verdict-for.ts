import type { Establishment } from '../protocol/establishment.ts';
import type { LabelSummary } from '../protocol/label.ts';
import type { Page } from '../protocol/page.ts';
import type { Verdict } from '../protocol/verdict.ts';
import { identityKeys } from '../identity/keys.ts';
import { distinct, present } from '../lists.ts';
import { knownHostKind } from '../sites/known-hosts.ts';
import type { Judgement } from './page/judge.ts';
import { domainOf, siteKeysOf } from '../sites/site.ts';
import { applyDirectory } from './from-directory.ts';
import { applyLabel, labelOn } from './from-label.ts';
import { matchPage, subjectOf } from './match-page.ts';

export interface VerdictInput {
  page: Page;
  judgement: Judgement;
  /** Those that have any of the page's `lookupKeys`. */
  establishments: Establishment[];
  labels: LabelSummary[];
}

export function lookupKeys(page: Page, judgement: Judgement): string[] {
  return distinct([...(page.url ? siteKeysOf(page.url) : []), ...identityKeys(subjectOf(page, judgement))]);
}

/** The page's own word, then the directory's, then the user's: each overrules the one before. */
export function decideVerdict({ page, judgement, establishments, labels }: VerdictInput): Verdict {
  const alone = verdictOfPage(page, judgement);
  const match = judgement.gone ? null : matchPage(page, judgement, establishments);
  const informed = match ? applyDirectory(alone, match) : alone;
  const label = labelOn(page, judgement, labels, match);
  return label ? applyLabel(informed, label) : informed;
}

function verdictOfPage({ url }: Page, judgement: Judgement): Verdict {
  const { kind, confidence, name, address, reasons } = judgement;
  const isChainPage = kind === 'official' && knownHostKind(url) === 'chain';
  const chainReason = isChainPage && !reasons.some(({ code }) => code === 'page-chain');
  return {
    url,
    verdict: kind,
    confirmed: isChainPage,
    confidence,
    name,
    phones: judgement.phones.filter(({ fax }) => !fax).map(({ number }) => number),
    address,
    officialUrl: isChainPage ? url : null,
    officialConfirmed: isChainPage,
    reasons: present([
      chainReason ? { code: 'chain-domain', values: { site: domainOf(url) } } : null,
      ...reasons,
    ]),
    rivals: [],
    posing: null,
    labelId: null,
    establishmentId: null,
  };
}
