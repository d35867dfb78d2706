import { isLatin } from '../../identity/likeness.ts';
import { siteNameStrength } from '../analysis/subject.ts';
import { GROUP, isPublisherName } from '../analysis/named-businesses.ts';
import { isSigner } from '../analysis/name-signals.ts';
import { ramp } from '../weights/signal.ts';
import type { PageAnalysis } from '../analysis/analyse-page.ts';

export const urlMatch = ({ spellings }: PageAnalysis): number =>
  Math.max(0, ...spellings.map((name) => name.urlMatch));

export const isSigned = ({ spellings }: PageAnalysis, source: 'copyright' | 'siteName' | 'logo'): boolean =>
  spellings.some(({ sources, phrase }) => sources.has(source) && !isPublisherName(phrase));

/** "Verda Otel Bodrum" on the site of "Verda Otelleri". A portal named for the town shares a word too. */
export function sharesBrand({ subject, candidates, addresses, body, read }: PageAnalysis): boolean {
  if (!subject?.phrase.namesBusiness || body.distinct('market') > 1) return false;
  const places = read(addresses[0]?.text ?? '').folded;
  return candidates.some(({ phrase, sources }) => {
    if (phrase === subject.phrase || !phrase.has('title', 'plural') || isPublisherName(phrase)) return false;
    const kindAt = phrase.matches.find(({ role }) => role === 'title' || role === 'plural')?.start;
    const isGroupOfKind = kindAt === 0 && GROUP.test(phrase.folded);
    const brand = isGroupOfKind ? phrase.folded.replace(GROUP, '') : phrase.folded.slice(0, kindAt).trim();
    const isSiteName =
      !sources.has('heading') &&
      !sources.has('line') &&
      (sources.has('title') || sources.has('host') || isSigner({ sources }));
    return (
      isSiteName && brand.length >= 3 && subject.phrase.folded.startsWith(brand) && !places.includes(brand)
    );
  });
}

/** Another name owns the site, unless it is the same business in another script: 旅館白樺, "Ryokan Shirakaba". */
export function otherPublisher(seen: PageAnalysis): number {
  const { publisher, subject } = seen;
  if (!publisher || !subject || sharesBrand(seen)) return 0;
  if (isPublisherName(publisher.phrase)) return 1;
  const { menu, body } = seen;
  const isOtherScript = isLatin(publisher.phrase.text) !== isLatin(subject.phrase.text);
  const speaksAsHost = isOtherScript || (body.has('voice') && menu.visit > 0);
  const mayBeChain = speaksAsHost && menu.sections > 0 && !body.has('market');
  if (mayBeChain && publisher.phrase.has('plural', 'brand')) return 0;
  if (publisher.phrase.has('plural')) return 1;
  if (isOtherScript && (publisher.phrase.namesBusiness || !publisher.sources.has('title'))) return 0;
  return ramp(siteNameStrength(publisher) + Number(publisher.sources.has('title')), 0.5, 2.5);
}

/** In `otelkolay.example/isik-otel` the folder has the name, but the host is someone else's. */
export const isPublishersHost = (seen: PageAnalysis): boolean =>
  urlMatch(seen) < 0.8 && otherPublisher(seen) >= 0.7;
