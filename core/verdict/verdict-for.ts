import type { Establishment } from '../protocol/establishment.ts';
import type { LabelSummary } from '../protocol/label.ts';
import type { Page } from '../protocol/page.ts';
import type { Verdict } from '../protocol/verdict.ts';
import type { Identity } from '../identity/identity.ts';
import { soughtKeysOf } from '../identity/keys.ts';
import { compareText, distinct, present } from '../lists.ts';
import { knownHostKind } from '../sites/known-hosts.ts';
import { lodgingProfile } from '../profiles/profiles.ts';
import { analysePage } from './analysis/analyse-page.ts';
import { harmOf } from './harm.ts';
import { judgeAnalysis, type Judgement, type JudgeOptions } from './page/judge.ts';
import { domainOf, siteKeysOf } from '../sites/site.ts';
import { applyDirectory } from './from-directory.ts';
import { applyLabel, labelOn } from './from-label.ts';
import { matchPage, subjectOf } from './match-page.ts';

/** The two look-ups that a verdict needs. Either may give more than it was asked for. */
export interface VerdictStore {
  /** The directory's entries that have any of the keys. */
  establishments(keys: string[]): Establishment[] | Promise<Establishment[]>;
  /** The labels that could bear on an address. */
  labels(url: string): LabelSummary[] | Promise<LabelSummary[]>;
}

export interface VerdictOptions extends JudgeOptions {
  /** Stands in for judging the page, when the caller knows more than the page shows. */
  judgement?: Judgement;
}

/** The page's own word, then the directory's, then the user's: each overrules the one before. It only reads. */
export async function verdictFor(
  page: Page,
  store: VerdictStore,
  options: VerdictOptions = {},
): Promise<Verdict> {
  const { profile = lodgingProfile, country, model } = options;
  const seen = analysePage(page, profile, country);
  const judgement = options.judgement ?? judgeAnalysis(seen, model);
  const subject = subjectOf(page, judgement);
  const [establishments, labels] = await Promise.all([
    entriesFor(page, subject, store, profile),
    // The user's labels are about lodging.
    profile.name === lodgingProfile.name ? store.labels(page.url) : [],
  ]);

  const alone = verdictOfPage(page, judgement);
  const match = judgement.gone ? null : matchPage(page, judgement, establishments);
  const informed = match
    ? applyDirectory({ ...match, alone, subject, harm: () => harmOf(seen, match) })
    : alone;
  const label = labelOn(page, judgement, labels, match);
  return label ? applyLabel(informed, label) : informed;
}

/** The profile's entries that a page or its subject may be of. Their order is fixed, so that a tie falls the same way in every store. */
export async function entriesFor(
  { url }: Page,
  subject: Identity,
  store: Pick<VerdictStore, 'establishments'>,
  profile = lodgingProfile,
): Promise<Establishment[]> {
  const found = await store.establishments(
    distinct([...(url ? siteKeysOf(url) : []), ...soughtKeysOf(subject)]),
  );
  return found.filter((entry) => entry.profile === profile.name).sort((a, b) => compareText(a.id, b.id));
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
