import { detectLanguage } from '../../language/detect.ts';
import type { FoundPhone } from '../../page/phones/phones.ts';
import type { Page } from '../../protocol/page.ts';
import type { Position, Reason, VerdictKind } from '../../protocol/verdict.ts';
import { lodgingProfile, type Profile } from '../../profiles/profiles.ts';
import { ownAddress, ownPhones } from '../analysis/contact.ts';
import { ownPosition } from '../analysis/position.ts';
import { explain, reasonFor } from './explain.ts';
import { goneCause, type Gone } from '../analysis/gone.ts';
import { namesOf } from '../analysis/subject.ts';
import { recall } from './lessons.ts';
import { modelFor, type LodgingModel } from './lodging-model.ts';
import { effectsOn, type Question } from './questions.ts';
import { decide } from './decide.ts';
import { logOdds, type Values } from '../weights/signal.ts';
import { ownSiteLink } from '../signals/outward-links.ts';
import { type PageAnalysis, analysePage } from '../analysis/analyse-page.ts';

/** What a page says by itself. It is plain JSON. */
export interface Judgement {
  url: string;
  kind: VerdictKind;
  confidence: number;
  reasons: Reason[];
  /** From 0 to 1: that the page is about the profile's kind of business at all. */
  relevance: number;
  /** From 0 to 1: that the business itself is speaking, given that the page is about one. */
  ownership: number;
  /** The one business that the page is about. Null for a list and for any other page. */
  name: string | null;
  aliases: string[];
  /** Every number on the page, faxes too, the business's own first. */
  phones: FoundPhone[];
  /** The business's own voice numbers: no fax, and nothing from a publisher's footer or call centre. */
  ownPhones: string[];
  address: string | null;
  postalCode: string | null;
  position: Position | null;
  /** Where a third party's page says that the business's own site is. */
  websiteLink: string | null;
  country: string | null;
  language: string;
  gone: Gone | null;
}

export interface JudgeOptions {
  model?: LodgingModel;
  profile?: Profile;
  /** Used when the page itself does not show its country. */
  country?: string | null;
}

/** A page cannot vouch for itself. */
const HIGHEST_CONFIDENCE = 0.95;

export function judgePage(
  page: Page,
  { profile = lodgingProfile, country, model }: JudgeOptions = {},
): Judgement {
  return judgeAnalysis(analysePage(page, profile, country), model);
}

export function judgeAnalysis(seen: PageAnalysis, taught?: LodgingModel): Judgement {
  const { page } = seen;
  const model = modelFor(seen.profile, taught);
  const known: Partial<Record<Question, Values>> = {};
  const effects = (question: Question): Values =>
    (known[question] ??= effectsOn(question, seen, model.adjustments[question]));
  const odds = (question: Question): number => logOdds(effects(question));
  const recalled = recall(model.lessons, seen);

  const gone = goneCause(seen);
  const untaught = decide(seen, odds, {});
  const { kind, confidence, relevance, ownership, doubt } = gone
    ? { ...untaught, kind: 'other' as const, confidence: 1, relevance: 0 }
    : Object.keys(recalled).length > 0
      ? decide(seen, odds, recalled)
      : untaught;
  const cause = gone ? (`page-${gone}` as const) : kind === untaught.kind ? doubt : 'page-like-labelled';
  return {
    url: page.url,
    kind,
    confidence: rounded(Math.min(confidence, HIGHEST_CONFIDENCE)),
    reasons: cause ? [reasonFor(cause, seen)] : explain(kind, seen, effects),
    relevance: rounded(relevance),
    ownership: rounded(ownership),
    ...factsOf(seen, kind),
    country: seen.country,
    language: detectLanguage(`${page.title}\n${page.lines.slice(0, 120).join('\n')}`, page.lang),
    gone,
  };
}

const rounded = (value: number): number => Math.round(value * 1000) / 1000;

type Facts = Pick<
  Judgement,
  'name' | 'aliases' | 'phones' | 'ownPhones' | 'address' | 'postalCode' | 'position' | 'websiteLink'
>;

function factsOf(seen: PageAnalysis, kind: VerdictKind): Facts {
  if (kind === 'list' || kind === 'other') {
    const nowhere = { address: null, postalCode: null, position: null, websiteLink: null };
    return { name: null, aliases: [], phones: seen.phones, ownPhones: [], ...nowhere };
  }
  const isOwnPage = kind !== 'third-party';
  const own = ownPhones(seen, isOwnPage);
  const place = (phone: FoundPhone): number =>
    own.includes(phone.number) ? own.indexOf(phone.number) : own.length;
  const [name = null, ...aliases] = namesOf(seen, isOwnPage);
  return {
    name,
    aliases,
    phones: seen.phones.toSorted((a, b) => place(a) - place(b)),
    ownPhones: own,
    ...ownAddress(seen, isOwnPage),
    position: ownPosition(seen, isOwnPage),
    websiteLink: kind === 'official' ? null : ownSiteLink(seen),
  };
}
