import { detectLanguage } from '../../language/detect.ts';
import type { FoundPhone } from '../../page/phones/phones.ts';
import type { Page } from '../../protocol/page.ts';
import type { Position, Reason, VerdictKind } from '../../protocol/verdict.ts';
import { lodgingProfile, type Profile } from '../../profiles/profiles.ts';
import { ownAddress, ownPhones } from '../analysis/contact.ts';
import { ownPosition } from '../analysis/position.ts';
import { explain } from './explain.ts';
import { goneCause, type Gone } from '../analysis/gone.ts';
import { namesOf } from '../analysis/subject.ts';
import { fingerprintOf, recall, type Recall } from './lessons.ts';
import { starterModel, type LodgingModel } from './lodging-model.ts';
import { byQuestion, logOdds, measure, probability, type ByQuestion } from './questions.ts';
import { isBookingEngine } from '../signals/booking-engine.ts';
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

/** Calling someone else's page official does more harm than the reverse, so that takes more certainty. */
const OFFICIAL_FROM = 0.62;
const THIRD_PARTY_UP_TO = 0.42;
/** An inn's inner pages say little, so a page that speaks of rooms at all is given these log odds. */
const BENEFIT_OF_DOUBT = 0.4;
/** A page cannot vouch for itself. */
const HIGHEST_CONFIDENCE = 0.95;
/** The log odds that a label gives the page it was made on. */
const TAUGHT_ODDS = 4;

export function judgePage(
  page: Page,
  { profile = lodgingProfile, country, model }: JudgeOptions = {},
): Judgement {
  return judgeAnalysis(analysePage(page, profile, country), model);
}

export function judgeAnalysis(seen: PageAnalysis, taught?: LodgingModel): Judgement {
  const { page, profile } = seen;
  // The user's labels are about lodging, so other profiles do without them.
  const model = (profile.name === lodgingProfile.name && taught) || starterModel;
  const measured = measure(seen);
  const untaught = byQuestion((question) =>
    logOdds(question, measured[question], model.adjustments[question]),
  );
  if (mentionsRooms(seen)) untaught.about += BENEFIT_OF_DOUBT;
  const recalled = model.lessons.length > 0 ? recall(model.lessons, fingerprintOf(seen)) : {};
  const chances = byQuestion((question) => probability(withLesson(untaught[question], recalled[question])));

  const gone = goneCause(seen);
  const isEngine = isBookingEngine(seen);
  const isTaughtEngine = recalled.many?.kind === 'booking-engine' && recalled.many.reach > 0.5;
  const { kind, confidence } = decide(
    gone ? { ...chances, about: 0 } : chances,
    isTaughtEngine || (isEngine && !recalled.own),
  );
  const isTaught =
    kind !==
    decide(
      byQuestion((question) => probability(untaught[question])),
      isEngine,
    ).kind;
  const cause = gone ? `page-${gone}` : isTaught ? 'page-like-labelled' : null;
  return {
    url: page.url,
    kind,
    confidence: rounded(Math.min(confidence, HIGHEST_CONFIDENCE)),
    reasons: cause ? [{ code: cause }] : explain(kind, seen, measured, model.adjustments),
    relevance: gone ? 0 : rounded(chances.about),
    ownership: rounded(chances.own),
    ...factsOf(seen, kind),
    country: seen.country,
    language: detectLanguage(`${page.title}\n${page.lines.slice(0, 120).join('\n')}`, page.lang),
    gone,
  };
}

const mentionsRooms = ({ body, title }: PageAnalysis): boolean =>
  body.has('sections', 'hallmarks') && !title.has('business');

const rounded = (value: number): number => Math.round(value * 1000) / 1000;

/** Draws the odds toward a lesson's answer, never away from it. */
function withLesson(odds: number, lesson: Recall | undefined): number {
  if (!lesson) return odds;
  const target = lesson.answer ? Math.max(odds, TAUGHT_ODDS) : Math.min(odds, -TAUGHT_ODDS);
  return odds + (target - odds) * lesson.reach;
}

function decide(
  { about, many, own }: ByQuestion<number>,
  isEngine: boolean,
): { kind: VerdictKind; confidence: number } {
  if (about < 0.5) return { kind: 'other', confidence: 1 - about };
  if (many >= 0.5) return { kind: 'list', confidence: about * many };
  const single = about * (1 - many);
  if (isEngine) return { kind: 'booking-engine', confidence: single };
  if (own >= OFFICIAL_FROM) return { kind: 'official', confidence: single * own };
  if (own <= THIRD_PARTY_UP_TO) return { kind: 'third-party', confidence: single * (1 - own) };
  return { kind: 'unsure', confidence: single * Math.min(own, 1 - own) };
}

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
