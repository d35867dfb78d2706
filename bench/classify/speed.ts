import { escapeUTF8 } from 'entities/escape';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readModel } from '../../companion/models/models.ts';
import { builtEntry } from '../../companion/paths.ts';
import { openDatabase } from '../../companion/store/open.ts';
import { loadClassifier } from '../../core/learn/classifier.ts';
import { pageFromHtml } from '../../core/page/from-html.ts';
import type { ModelSnapshot, PresetName } from '../../core/protocol/model.ts';
import { seededRandom, shuffled } from '../../core/random.ts';
import type { Row } from './corpora.ts';

const PAGE_BYTES = 60_000;
/** Enough that the median is that of a running crawl, whose code is compiled and whose common words are cached. */
const TIMED_PAGES = 300;
const BROWSER_LABELS = 30;

/** Runs the built `noren train` on a new data folder, start-up and storing included. */
export function timeTraining(rows: Row[], preset: PresetName): { seconds: number; snapshot: ModelSnapshot } {
  const home = mkdtempSync(join(tmpdir(), 'noren-bench-'));
  try {
    const file = join(home, 'train.jsonl');
    writeFileSync(file, rows.map((row) => JSON.stringify(row)).join('\n'));
    const args = [builtEntry('noren'), 'train', file, '--model', 'bench', '--preset', preset];
    const startedAt = performance.now();
    const run = spawnSync(process.execPath, args, {
      env: { ...process.env, NOREN_HOME: home },
      encoding: 'utf8',
    });
    const seconds = (performance.now() - startedAt) / 1000;
    if (run.status !== 0) throw new Error(`noren train failed: ${run.stderr}`);
    const db = openDatabase(home);
    const snapshot = readModel(db, 'bench');
    db.close();
    return { seconds, snapshot };
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}

/** More articles than the corpus has, none a copy: each is half of one and half of another of its class. */
export function splicedArticles(rows: Row[], count: number): Row[] {
  const random = seededRandom(1);
  return Array.from({ length: count }, (_, at) => {
    const { label, text = '' } = rows[at % rows.length]!;
    const others = rows.filter((row) => row.label === label);
    const other = others[Math.floor(random() * others.length)]!.text ?? '';
    return { label, text: text.slice(0, text.length / 2) + other.slice(other.length / 2) };
  });
}

/** Pages that are all text, which is the slowest kind for their size. */
export function largePages(rows: Row[]): string[] {
  return Array.from({ length: TIMED_PAGES }, (_, seed) => {
    let html = '<title>News</title>';
    for (const { text = '', html: markup } of shuffled(rows, seededRandom(seed))) {
      if (Buffer.byteLength(html) < PAGE_BYTES) html += markup ?? `<p>${escapeUTF8(text)}</p>`;
      else break;
    }
    return html;
  });
}

async function medianMs(pages: string[], work: (html: string) => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  for (const html of pages) {
    const startedAt = performance.now();
    await work(html);
    times.push(performance.now() - startedAt);
  }
  return times.sort((a, b) => a - b)[times.length >> 1]!;
}

/** From markup to prediction. */
export function timeClassifying(snapshot: ModelSnapshot, pages: string[]): Promise<number> {
  const classifier = loadClassifier(snapshot);
  return medianMs(pages, (html) => classifier.predict(pageFromHtml(html, 'http://news.example/today')));
}

/** What the extension does with a label: it learns the page, and takes a snapshot to store. */
export function timeLearning(snapshot: ModelSnapshot, pages: string[]): Promise<number> {
  const classifier = loadClassifier(snapshot);
  return medianMs(pages.slice(0, BROWSER_LABELS), async (html) => {
    await classifier.learn(pageFromHtml(html, 'http://news.example/today'), snapshot.classes[0]!);
    return classifier.snapshot();
  });
}
