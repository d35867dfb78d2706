import type { Reason, VerdictKind } from '../../protocol/verdict.ts';
import { hostOf } from '../../sites/known-hosts.ts';
import { reasonText } from '../../messages/en/reasons.ts';
import type { ReasonCode } from '../../messages/describe-reason.ts';
import type { Values } from '../weights/signal.ts';
import { signalsOf, type Question } from './questions.ts';
import type { PageAnalysis } from '../analysis/analyse-page.ts';

const MOST_REASONS = 4;
/** A signal that moved the odds by less than this is not worth a traveller's time. */
const LEAST_EFFECT = 0.5;

const plainReasons: Record<VerdictKind, ReasonCode> = {
  official: 'page-reads-own',
  'booking-engine': 'page-booking-engine',
  'third-party': 'page-reads-third-party',
  list: 'page-reads-list',
  unsure: 'page-mixed',
  other: 'page-off-topic',
};

/** A reason with the values that its sentence needs. */
export function reasonFor(code: ReasonCode, seen: PageAnalysis): Reason {
  const known: Record<string, () => string> = {
    host: () => hostOf(seen.address.url),
    publisher: () => seen.publisher?.phrase.text ?? '',
    profile: () => seen.profile.name,
  };
  const values = Object.entries(known)
    .filter(([name]) => reasonText[code].includes(`{${name}}`))
    .map(([name, valueOf]) => [name, valueOf()] as const);
  return values.length > 0 ? { code, values: Object.fromEntries(values) } : { code };
}

/** The signals that did most for the verdict. `unsure` shows both sides. */
export function explain(
  kind: VerdictKind,
  seen: PageAnalysis,
  effectsOn: (question: Question) => Values,
): Reason[] {
  const strongest = (question: Question, sign: 1 | -1, most = MOST_REASONS): ReasonCode[] => {
    const effects = Object.entries(effectsOn(question))
      .map(([name, effect]) => ({ name, effect: sign * effect }))
      .filter(({ effect }) => effect >= LEAST_EFFECT)
      .sort((a, b) => b.effect - a.effect);
    return [...new Set(effects.flatMap(({ name }) => signalsOf[question][name]?.reason ?? []))].slice(
      0,
      most,
    );
  };
  const codesOf: Record<VerdictKind, () => ReasonCode[]> = {
    official: () => strongest('own', 1),
    'booking-engine': () => [],
    'third-party': () => strongest('own', -1),
    list: () => strongest('many', 1),
    unsure: () => ['page-mixed', ...strongest('own', 1, 2), ...strongest('own', -1, 2)],
    other: () => strongest('about', -1),
  };
  const codes = codesOf[kind]();
  const isOwnProfile = kind === 'other' && seen.profile.name !== 'lodging';
  const plain = isOwnProfile ? 'page-off-profile' : plainReasons[kind];
  return (codes.length > 0 ? codes : [plain]).map((code) => reasonFor(code, seen));
}
