import type { VerdictKind } from '../../core/protocol/verdict.ts';
import { lettersOf } from '../../core/verdict/analysis/mentions.ts';
import type { Judgement } from '../../core/verdict/page/judge.ts';
import type { SamplePage } from './sample.ts';

export type Judged = SamplePage & { judgement: Judgement; passesGate: boolean };

/** The weighted share of the items that pass, or a dash when there are none. */
export function share<Item extends { weight: number }>(
  items: Item[],
  passes: (item: Item) => boolean,
): string {
  const weightOf = (some: Item[]): number => some.reduce((sum, item) => sum + item.weight, 0);
  return items.length > 0 ? `${((100 * weightOf(items.filter(passes))) / weightOf(items)).toFixed(1)}%` : '-';
}

/** One holds the other, and is at least half as long. */
export function isSameName(a: string, b: string): boolean {
  const [short = '', long = ''] = [a, b].map(lettersOf).sort((x, y) => x.length - y.length);
  return long.includes(short) && short.length * 2 >= long.length;
}

const isRight = ({ label, judgement }: Judged): boolean => label === judgement.kind;
const hasBadge = ({ judgement }: Judged): boolean => judgement.kind !== 'other';
const precision = (kind: VerdictKind) => (rows: Judged[]) =>
  share(
    rows.filter(({ judgement }) => judgement.kind === kind),
    isRight,
  );
const recall = (kind: VerdictKind) => (rows: Judged[]) =>
  share(
    rows.filter(({ label }) => label === kind),
    isRight,
  );

export const MEASURES: [name: string, target: string, score: (rows: Judged[]) => string][] = [
  ['official: precision', '96%', precision('official')],
  ['official: recall', '90%', recall('official')],
  [
    'lodging pages with the right verdict',
    '88%',
    (rows) =>
      share(
        rows.filter(({ label }) => label !== 'other'),
        isRight,
      ),
  ],
  [
    'name right',
    '85%',
    (rows) =>
      share(
        rows.filter(({ label, name }) => name && (label === 'official' || label === 'third-party')),
        ({ name, judgement }) => isSameName(name ?? '', judgement.name ?? ''),
      ),
  ],
  [
    'look-alikes with a badge',
    '10%',
    (rows) =>
      share(
        rows.filter(({ kind }) => kind === 'hard-negative'),
        hasBadge,
      ),
  ],
  [
    'ordinary pages with a badge',
    '0.5%',
    (rows) =>
      share(
        rows.filter(({ kind }) => kind === 'ordinary'),
        hasBadge,
      ),
  ],
  [
    "lodging pages that fail a crawl's gate",
    '0',
    (rows) => String(rows.filter(({ label, passesGate }) => label !== 'other' && !passesGate).length),
  ],
  [
    'other pages that fail it',
    '-',
    (rows) =>
      share(
        rows.filter(({ label }) => label === 'other'),
        ({ passesGate }) => !passesGate,
      ),
  ],
  ['third-party: precision', '-', precision('third-party')],
  ['third-party: recall', '-', recall('third-party')],
  ['list: precision', '-', precision('list')],
  ['list: recall', '-', recall('list')],
];
