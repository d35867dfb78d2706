import type { VerdictKind } from '../protocol/verdict.ts';
import { DIRECTIONS } from './url-features.ts';
import type { Feature } from './features.ts';
import { CONTACT_LINK, ROLES, stepFeature, type Role, type QueuedLink } from './queued-link.ts';

/** A fetched page, as the focus needs it. */
export interface VisitedPage {
  url: string;
  /** Links followed from a seed to get here. */
  depth: number;
  /** As stored with the link that led here. Null for a seed. */
  clues: string | null;
  /** 0 to 1: the model's probability of the focus classes, or the judgement's relevance. */
  relevance: number;
  /** The page's own verdict, in a crawl after a kind of business. */
  kind?: VerdictKind;
}

/** What a visit means for the link that led to it, and for the links that lead on. */
export interface Feedback {
  role: Role;
  /** 0 to 1: how far the fetch was worth making. */
  reward: number;
  detour: number;
  /** The links that stay in its folder lead to inner pages of a target. */
  holdsInnerPages: boolean;
}

const RELEVANT = 0.5;
/**
 * A guide's front page speaks of lodging only in its menu. It earns no badge, but the lists lie behind it.
 * A page with no sign either way has a relevance of about 0.11.
 */
const NEAR_THE_TRADE = 0.15;

const VERDICT_WORTH: Record<VerdictKind, [Role, reward: number]> = {
  official: ['target', 1],
  unsure: ['target', 0.7],
  'booking-engine': ['target', 0.3],
  list: ['index', 0.8],
  'third-party': ['index', 0.5],
  other: ['other', 0],
};

const stepsIn = (direction: (typeof DIRECTIONS)[number]): Feature[] =>
  ROLES.map((role) => stepFeature(role, direction));
const STEPS_WITHIN = stepsIn('within');
const STEPS_OUT = stepsIn('out');

export function feedbackOn(
  { relevance, kind }: VisitedPage,
  via: QueuedLink | null,
  indexNames: ReadonlySet<Feature>,
): Feedback {
  const came = (by: readonly Feature[]): boolean =>
    via?.features.some((feature) => by.includes(feature)) ?? false;
  const wasInner = via?.isInner ?? false;
  const isRelevant = relevance > RELEVANT || (kind !== undefined && kind !== 'other');
  const behind = via?.detour ?? 0;
  if (kind) {
    const [role, worth] = VERDICT_WORTH[kind];
    // A site that is irrelevant from its first page on is unlikely to get better.
    const steps = relevance >= NEAR_THE_TRADE ? 0 : came(STEPS_OUT) ? 2 : 1;
    const reward = came([CONTACT_LINK]) ? 1 : wasInner ? worth / 2 : worth;
    return {
      role,
      reward,
      detour: isRelevant ? 0 : behind + steps,
      holdsInnerPages: role === 'target' || (wasInner && role === 'other'),
    };
  }
  const isIndex = !wasInner && !!via?.features.some((feature) => indexNames.has(feature));
  const role = isIndex ? 'index' : isRelevant ? 'target' : 'other';
  // A target that was reached from within its folder is one of many there, and not the folder's owner.
  const ownsFolder = role === 'target' && via !== null && !came(STEPS_WITHIN);
  return {
    role,
    reward: relevance,
    detour: isRelevant ? 0 : behind + 1,
    holdsInnerPages: wasInner || ownsFolder,
  };
}
