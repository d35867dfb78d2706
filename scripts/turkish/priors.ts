// How common each root of the dictionary is. The model holds a hash of each root and two numbers, no words.
import { writeFileSync } from 'node:fs';
import { hash32 } from '../../core/hash.ts';
import type { Root, RootClass } from '../../core/language/tr/stems.ts';
import type { Entry } from './dictionary.ts';
import model from './root-priors.json';

export interface Prior {
  /** -ln of the root's share of running words. */
  cost: number;
  /** The share of its uses that bear no suffix. */
  bareShare: number;
}

export type Priors = Map<string, Prior>;

const VERSION = 1;
const MODEL = new URL('root-priors.json', import.meta.url);
const UNSEEN_COST = 15;
/** Above this share of bare uses, a word that may be either is taken for an adjective or adverb, not a noun. */
const MODIFIER_BARE_SHARE = 0.8;

/** The dictionary lists many regular forms as words. They give way to the root that they are built on. */
const REGULAR_FORMS: [lastSuffix: RegExp, classes: string, cost: number][] = [
  [/^(lAr|lArH|n?[Dd]An?|[ny]?A|[yY]?lA|ki)$/, 'DANP', 6],
  [/^(Hl|Hn|n|l|DHr|H?t|lAt|yAbil|yHver)$/, 'V', 6],
  [/^(mA|yAn|mHş|mAz|Hr|y?AcAk)$/, 'NA', 2.5],
];
/** Many names in the dictionary are common words with a suffix. */
const NAME_COST = 1.5;

export function priorKey(root: string, rootClass: RootClass): string {
  const hash = hash32(rootClass === 'V' ? `${root}-` : root) % 36 ** 6;
  return hash.toString(36).padStart(6, '0');
}

export function readPriors(): Priors {
  const { version, roots } = model;
  if (version > VERSION)
    throw new Error(`root-priors.json has version ${version}; this code reads ${VERSION}`);
  const priors: Priors = new Map();
  for (const [, key = '', cost = '', bare] of roots.matchAll(/(.{6})(.)(.)/g)) {
    priors.set(key, { cost: parseInt(cost, 36) / 2, bareShare: Number(bare) / 9 });
  }
  return priors;
}

export function writePriors(priors: Priors): void {
  const seen = [...priors].filter(([, { cost }]) => cost < UNSEEN_COST - 0.25);
  const records = seen.map(
    ([key, { cost, bareShare }]) => key + Math.round(cost * 2).toString(36) + Math.round(bareShare * 9),
  );
  writeFileSync(MODEL, `${JSON.stringify({ version: VERSION, roots: records.sort().join('') }, null, 2)}\n`);
}

export function weighRoots(entries: readonly Entry[], priors: Priors): Root[] {
  return entries.map((entry) => {
    const prior = priors.get(priorKey(entry.root, entry.rootClass));
    const cost = Math.min(prior?.cost ?? UNSEEN_COST, UNSEEN_COST) + handicapOf(entry);
    const isModifier =
      (entry.alsoAdjective || entry.alsoAdverb) && (prior?.bareShare ?? 0) > MODIFIER_BARE_SHARE;
    return { root: entry.root, rootClass: isModifier ? 'A' : entry.rootClass, changes: entry.changes, cost };
  });
}

function handicapOf({ rootClass, lastSuffix }: Entry): number {
  const form = REGULAR_FORMS.find(
    ([suffix, classes]) => classes.includes(rootClass) && suffix.test(lastSuffix),
  );
  return (form?.[2] ?? 0) + (rootClass === 'P' ? NAME_COST : 0);
}
