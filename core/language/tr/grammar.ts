// Turkish suffixes as a state machine. A cost is about -ln of how often the step is taken, so the cheapest
// path through a word is its likeliest reading.
//
//   nominal -> plural -> possessed -> cased -> predicate -> copula -> person -> end
//      ^  \______ lAş, lAn ______                  ^
//      |                         v                 |
//      +---- participles ---- polar <- verb      tensed
import type { WordType } from '../common/language.ts';

export type State =
  | 'nominal'
  | 'plural'
  | 'possessed'
  | 'possessedThird'
  | 'pronominal'
  | 'compound'
  | 'relative'
  | 'locative'
  | 'predicate'
  | 'verb'
  | 'clippedVerb'
  | 'active'
  | 'polar'
  | 'participle'
  | 'tensed'
  | 'past'
  | 'afterPerson'
  | 'afterPast'
  | 'end';

/**
 * Templates (see `spellSuffix`; an empty one passes straight on), the next state, the cost, and the type
 * that the suffix gives the word. `declined` makes a noun of an adjective.
 */
export type Rule = [templates: string, next: State, cost: number, makes?: WordType | 'declined'];

const PERSONS = '(y)Hm sHn (y)Hz sHnHz';

export const GRAMMAR: Record<State, Rule[]> = {
  nominal: [
    ['', 'plural', 0],
    ['lAr', 'plural', 1.8, 'declined'],
    ['lH sHz', 'nominal', 6, 'adjective'],
    ['lHK CH', 'nominal', 7, 'noun'],
    ['CHK sAl (H)msH', 'nominal', 10],
    ['CA', 'predicate', 7, 'other'],
    ['lAş lAn', 'verb', 8.5, 'verb'],
    ['lA', 'verb', 11, 'verb'],
    ['lHyor', 'tensed', 13, 'verb'],
  ],
  plural: [
    ['', 'possessed', 0.4],
    ['(s)H', 'possessedThird', 1.2, 'declined'],
    ['(H)m (H)mHz (H)nHz', 'possessed', 4, 'declined'],
    ['(H)n', 'possessed', 5.5, 'declined'],
  ],
  possessed: [
    ['', 'predicate', 0.5],
    ['(y)H (y)A DAn (y)lA', 'predicate', 2.7, 'declined'],
    ['DA (n)Hn', 'locative', 2.4, 'declined'],
  ],
  // After "his" or "their" a case ending starts with n: evi, evinde.
  possessedThird: [
    ['', 'predicate', 0.7],
    ['nH nA ndAn ylA', 'predicate', 2.2],
    ['ndA nHn', 'locative', 2.1],
    ['ncA', 'predicate', 7],
  ],
  // The stems on, bun and şun, which cannot stand alone.
  pronominal: [
    ['H A dAn HnlA lA cA sHz', 'predicate', 1],
    ['dA Hn', 'locative', 1],
    ['lAr', 'plural', 1],
  ],
  // A compound without its own ending: zeytinyağ(ı) in zeytinyağları, zeytinyağlı.
  compound: [
    ['lAr', 'plural', 2],
    ['lH sHz', 'nominal', 6, 'adjective'],
    ['lHK CH', 'nominal', 7, 'noun'],
  ],
  locative: [
    ['', 'predicate', 0],
    ['ki', 'relative', 2.5],
  ],
  relative: [
    ['', 'possessedThird', 0],
    ['lAr', 'plural', 3],
  ],
  predicate: [
    ['', 'end', 0],
    ['DHr', 'afterPerson', 4],
    ['(y)DH (y)sA', 'past', 5.5],
    ['(y)mHş', 'tensed', 7],
    ['(y)ken', 'end', 6],
    [PERSONS, 'afterPerson', 6.5],
  ],
  verb: [
    ['', 'active', 0.3],
    ['Hl (H)n', 'verb', 2.3],
    ['DHr t', 'verb', 3],
    ['Hr Ar', 'verb', 6],
    ['(H)ş Ht', 'verb', 7],
  ],
  // A verb that has lost its last vowel: başl(a) in başlıyor.
  clippedVerb: [['Hyor', 'tensed', 2.5]],
  active: [
    ['', 'polar', 0.1],
    ['(H)r Ar', 'tensed', 3.2],
    ['Hyor', 'tensed', 2.3],
    ['mA', 'polar', 3],
    ['(y)AmA', 'polar', 4.3],
    ['mHyor (y)AmHyor mAz (y)AmAz', 'tensed', 4.5],
    ['mAm mAyHz (y)AmAm (y)AmAyHz', 'end', 6],
    ['mAdAn mAksHzHn (y)AmAdAn', 'end', 5],
    ['mAzlHK', 'nominal', 8],
    ['(y)Abil', 'active', 3.3],
    ['mAyAbil (y)AmAyAbil', 'active', 7],
    ['(y)Hver (y)Adur (y)Agel (y)Akal', 'active', 8],
  ],
  polar: [
    ['', 'end', 4.5],
    ['DH', 'past', 1.8],
    ['sA', 'past', 4.8],
    ['mHş (y)AcAK', 'tensed', 2.8],
    ['mAktA mAlH', 'tensed', 4.3],
    ['(y)A', 'tensed', 7.5],
    ['(y)AlHm (y)AyHm sHn sHnlAr (y)Hn (y)HnHz', 'end', 5.5],
    ['sAnA sAnHzA (y)AlH', 'end', 8],
    ['(y)Hp (y)ArAk', 'end', 3.3],
    ['(y)HncA (y)HncAyA DHkçA', 'end', 5.3],
    ['(y)An mA', 'participle', 1.7],
    ['DHK mAK', 'participle', 2],
    ['(y)AcAK', 'participle', 3.3],
    ['mHş', 'participle', 6],
    ['(y)Hş', 'participle', 6],
    ['(y)HcH', 'nominal', 8, 'noun'],
  ],
  participle: [
    ['', 'plural', 0],
    ['lAr', 'plural', 2],
    ['lHK', 'nominal', 7, 'noun'],
  ],
  tensed: [
    ['', 'end', 0.6],
    [`${PERSONS} lAr`, 'afterPerson', 2.8],
    ['DHr', 'afterPerson', 2.5],
    ['(y)DH', 'past', 2.3],
    ['(y)sA', 'past', 3.8],
    ['(y)mHş', 'tensed', 4.5],
    ['(y)ken', 'end', 3.3],
    ['CAsHnA', 'end', 6],
    ['lHK', 'nominal', 7, 'noun'],
  ],
  past: [
    ['', 'afterPast', 0.4],
    ['m k nHz lAr', 'afterPast', 2.6],
    ['n', 'afterPast', 4],
  ],
  afterPast: [
    ['', 'end', 0],
    ['(y)DH (y)sA', 'past', 5],
    ['(y)mHş', 'tensed', 6],
  ],
  afterPerson: [
    ['', 'end', 0],
    ['DHr lAr (y)DH (y)sA (y)mHş (y)ken', 'end', 3.5],
  ],
  end: [],
};
