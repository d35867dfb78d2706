import type { Verdict, VerdictKind } from '../protocol/verdict.ts';
import { knownHostKind } from '../sites/known-hosts.ts';

/** What is known against a label. `site` is the lodging's official site. */
export type Objection = { code: 'ownSiteElsewhere'; site: string } | { code: 'thirdParty' | 'confirmedOwn' };

export const isSomeoneElses = (kind: VerdictKind, url: string): boolean =>
  kind === 'third-party' || kind === 'list' || knownHostKind(url) === 'portal';

/** Whether a lodging label would turn a verdict's answer to "whose page is this?" around. */
export function objectionTo(className: string, unlabelled: Verdict): Objection | null {
  const { url, verdict, confirmed, officialUrl } = unlabelled;
  if (className === 'third-party' && verdict === 'official' && confirmed) return { code: 'confirmedOwn' };
  if (className !== 'official' || !isSomeoneElses(verdict, url)) return null;
  return officialUrl ? { code: 'ownSiteElsewhere', site: officialUrl } : { code: 'thirdParty' };
}
