import * as v from 'valibot';
import { hash32 } from '../../hash.ts';
import { foldWords } from '../../profiles/word-finder.ts';
import { VerdictKindSchema, type VerdictKind } from '../../protocol/verdict.ts';
import { domainOf } from '../../sites/site.ts';
import { nameKey } from '../../identity/names.ts';
import { labelKey } from '../../page/label-address.ts';
import type { Question } from './questions.ts';
import { ramp } from '../weights/signal.ts';
import type { PageScan } from '../analysis/scan.ts';
import type { PageAnalysis } from '../analysis/analyse-page.ts';

/** A labelled page, kept as hashes: enough to know it and its like again. */
export const LessonSchema = v.object({
  kind: VerdictKindSchema,
  page: v.number(),
  domain: v.number(),
  name: v.number(),
  /** The address with its last step left out, which pages of one type on a portal share. */
  folder: v.number(),
  /** The smallest hashes of the page's words, ascending. */
  sketch: v.array(v.number()),
});

export type Lesson = v.InferOutput<typeof LessonSchema>;
export type Fingerprint = Omit<Lesson, 'kind'>;
/** What needs no ranking of the page's names. */
type Outline = Omit<Fingerprint, 'name'>;

const SKETCH_SIZE = 64;

/** What a verdict says to each question. A list, for one, says nothing of who owns a single lodging's page. */
export const answersOf: Record<VerdictKind, Partial<Record<Question, boolean>>> = {
  official: { about: true, many: false, own: true },
  'booking-engine': { about: true, many: false },
  'third-party': { about: true, many: false, own: false },
  list: { about: true, many: true },
  unsure: { about: true },
  other: { about: false },
};

const nameHash = ({ subject }: PageAnalysis): number => hash32(nameKey(subject?.phrase.text ?? ''));

export const fingerprintOf = (seen: PageAnalysis): Fingerprint => ({
  ...outlineOf(seen),
  name: nameHash(seen),
});

function outlineOf({ page, title, address }: PageScan): Outline {
  // Stored lessons were hashed from exactly this text, furniture and all. Folding shortens a text by half at most.
  const all = page.lines.join('\n');
  const body = `${all.slice(0, 9000)}\n${all.slice(Math.max(9000, all.length - 3000))}`;
  const [start, end] = [
    foldWords(body.slice(0, 3002)).slice(0, 1500),
    foldWords(body.slice(-1402)).slice(-700),
  ];
  const text = `${title.folded} ${start} ${end}`;
  const words = text.match(/[\u3040-\u9fff]{1,2}|[^\P{L}\u3040-\u9fff]{3,}/gu) ?? [];
  const hashes = new Set(words.map((word) => hash32(word) >>> 8));
  return {
    page: hash32(page.url ? labelKey(page.url) : text),
    domain: hash32(page.url ? domainOf(page.url) : text),
    folder: hash32(`${address.steps.length} ${address.steps.slice(0, -1)[0] ?? ''}`),
    sketch: [...hashes].sort((a, b) => a - b).slice(0, SKETCH_SIZE),
  };
}

/** Estimates the share of words that two pages have in common. */
function sharedWords(a: number[], b: number[]): number {
  let [inA, inB, shared, seen] = [0, 0, 0, 0];
  for (; seen < SKETCH_SIZE && (inA < a.length || inB < b.length); seen++) {
    const [left, right] = [a[inA] ?? Infinity, b[inB] ?? Infinity];
    if (left <= right) inA++;
    if (right <= left) inB++;
    if (left === right) shared++;
  }
  return shared / Math.max(seen, 1);
}

/** How far a lesson's answer to a question carries over to a page, from 0 to 1. */
function reach(
  lesson: Lesson,
  page: Outline,
  shared: number,
  question: Question,
  seen: PageAnalysis,
): number {
  if (lesson.page === page.page) return 1;
  if (lesson.domain !== page.domain) {
    const extent = ramp(shared, 0.35, 0.7);
    // A copy reads just like its original, so a label on one says nothing of who owns the other.
    return extent > 0 && question === 'own' && lesson.name === nameHash(seen) ? 0 : extent;
  }
  if (question === 'own') return ramp(shared, 0.1, 0.35);
  return lesson.folder === page.folder ? ramp(shared, 0.2, 0.5) : ramp(shared, 0.5, 0.9);
}

export interface Recall {
  kind: VerdictKind;
  answer: boolean;
  reach: number;
  /** Decides between lessons of equal reach: the page itself first, then the most words in common. */
  nearness: number;
}

/** For each question, the lesson that reaches the page best. Of equals, the latest wins. */
export function recall(lessons: Lesson[], seen: PageAnalysis): Partial<Record<Question, Recall>> {
  if (lessons.length === 0) return {};
  const page = outlineOf(seen);
  const best: Partial<Record<Question, Recall>> = {};
  for (const lesson of lessons) {
    const shared = lesson.page === page.page ? 2 : sharedWords(lesson.sketch, page.sketch);
    if (shared < 0.1) continue;
    for (const [question, answer] of Object.entries(answersOf[lesson.kind]) as [Question, boolean][]) {
      const extent = reach(lesson, page, shared, question, seen);
      const nearness = extent + shared / 100;
      if (extent > 0 && nearness >= (best[question]?.nearness ?? 0)) {
        best[question] = { kind: lesson.kind, answer, reach: extent, nearness };
      }
    }
  }
  return best;
}
