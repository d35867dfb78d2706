import { readFileSync } from 'node:fs';
import type { Example } from '../../core/learn/example.ts';
import { pageFromHtml } from '../../core/page/from-html.ts';
import { pageFromText } from '../../core/page/from-text.ts';
import { dataPath, readDataLines } from '../data.ts';

export interface Row {
  label: string;
  text?: string;
  html?: string;
  url?: string;
  split?: string;
}

export interface Corpus {
  name: string;
  train: Example[];
  test: Example[];
}

const WEBKB_CLASSES = ['student', 'faculty', 'course', 'project'];

const exampleOf = ({ label, text = '', html, url = '' }: Row): Example => ({
  className: label,
  page: html === undefined ? pageFromText(text) : pageFromHtml(html, url),
});

export function readRows(name: string, split: 'train' | 'test'): Row[] {
  if (name !== 'webkb4')
    return readDataLines<Row>('topics', `${name}.jsonl`).filter((row) => row.split === split);
  const rows = readDataLines<Row>('webkb', split === 'train' ? 'train.jsonl' : 'web.jsonl');
  return rows.filter(({ label }) => WEBKB_CLASSES.includes(label));
}

export function readCorpus(name: string): Corpus {
  return { name, train: readRows(name, 'train').map(exampleOf), test: readRows(name, 'test').map(exampleOf) };
}

export interface Baseline {
  corpus: string;
  classifier: string;
  accuracy: number;
  macroF: number;
}

export function readBaselines(): Baseline[] {
  const lines = readFileSync(dataPath('topics', 'baselines.tsv'), 'utf8').trim().split('\n');
  return lines.slice(1).map((line) => {
    const [corpus = '', , , classifier = '', , accuracy, macroF] = line.split('\t');
    return { corpus, classifier, accuracy: Number(accuracy), macroF: Number(macroF) };
  });
}
