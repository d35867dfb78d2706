import * as v from 'valibot';
import { compareText } from '../lists.ts';
import { LODGING_MODEL, type LabelSummary } from '../protocol/label.ts';
import type { Page } from '../protocol/page.ts';
import { VerdictKindSchema, type Verdict } from '../protocol/verdict.ts';
import { areAlike, namesOf } from '../identity/likeness.ts';
import { SECTION_FOLDERS } from '../sites/providers.ts';
import type { Judgement } from './page/judge.ts';
import { titleParts } from '../identity/name-cleaning.ts';
import { isWithin, pathOf, pathsOf, siteOf } from '../sites/site.ts';
import { isSamePage } from '../page/label-address.ts';
import type { Match } from './match-page.ts';

/** The user's lodging label on this very page, or else on its site. */
export function labelOn(
  page: Page,
  judgement: Judgement,
  labels: LabelSummary[],
  match: Match | null,
): LabelSummary | null {
  if (page.url === '') return null;
  const site = siteOf(page.url);
  const host = site.split(/[/:]/)[0] ?? '';
  const near = labels
    .filter(
      ({ url, model, removed }) =>
        !removed && model === LODGING_MODEL && url.toLowerCase().includes(host) && siteOf(url) === site,
    )
    .filter(({ className }) => v.is(VerdictKindSchema, className));
  return labelInForce(near, page.url, (label) => reaches(label, page, judgement, match));
}

/** Among one model's labels on a page's site: the page's own, or else the latest for the site that reaches it. */
export function labelInForce(
  labels: LabelSummary[],
  url: string,
  isReached: (label: LabelSummary) => boolean = () => true,
): LabelSummary | null {
  const latestFirst = labels.toSorted((a, b) => b.changedAt - a.changedAt || compareText(a.id, b.id));
  const givenHere = latestFirst.filter((label) => isSamePage(label.url, url));
  return (
    givenHere.find(({ scope }) => scope === 'page') ??
    givenHere[0] ??
    latestFirst.find((label) => label.scope === 'site' && isReached(label)) ??
    null
  );
}

/** On a host that may be shared, a label on `isp.example/inn/` must not speak for `isp.example/lodge/`. */
function reaches(label: LabelSummary, page: Page, judgement: Judgement, match: Match | null): boolean {
  const candidate = match?.candidate;
  if (candidate && isWithin(pathOf(label.url), candidate.site)) return true;
  const [folder, ownFolder] = [folderOf(label.url), folderOf(page.url)];
  // Not by title: neighbours may share a tagline.
  const isSameName = areAlike(namesOf(judgement), titleParts(label.title));
  const isTenant = candidate?.role === 'official' && candidate.site !== siteOf(page.url);
  if (label.className !== 'official' && label.className !== 'booking-engine') return !isTenant;
  if (folder === null) return !isTenant || isSameName;
  return (
    isSameName ||
    (folder === ownFolder && judgement.name === null) ||
    isWithin(pathOf(page.url), pathOf(label.url))
  );
}

/** The first folder of an address that could be someone's own. */
function folderOf(url: string): string | null {
  const [, folder] = pathsOf(url.replace(/[^/]*\.\w+(?:\?.*)?$|\?.*/, ''));
  return folder && !SECTION_FOLDERS.has(folder.slice(folder.lastIndexOf('/') + 1)) ? folder : null;
}

export function applyLabel(verdict: Verdict, label: LabelSummary): Verdict {
  const kind = v.parse(VerdictKindSchema, label.className);
  const agrees = kind === verdict.verdict;
  const isOverruled = !agrees && (verdict.verdict === 'official' || kind === 'official');
  const site =
    isOverruled || (kind === 'official' && !verdict.officialUrl)
      ? kind === 'official'
        ? label.url
        : null
      : verdict.officialUrl;
  return {
    ...verdict,
    verdict: kind,
    confirmed: true,
    confidence: 1,
    officialUrl: site,
    officialConfirmed: kind === 'official' || (site !== null && verdict.officialConfirmed),
    reasons: [
      { code: label.scope === 'site' ? 'verdict-labelled-site' : 'verdict-labelled-page' },
      ...(agrees ? verdict.reasons : []),
    ],
    posing: kind === 'third-party' ? verdict.posing : null,
    labelId: label.id,
  };
}
