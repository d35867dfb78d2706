import type { Command } from 'commander';
import { UserError } from '../../../core/errors.ts';
import { loadClassifier } from '../../../core/learn/classifier.ts';
import type { Prediction } from '../../../core/protocol/model.ts';
import { trainedModel } from '../../learn/evaluation.ts';
import { readPages } from '../../learn/read-pages.ts';
import type { Database } from '../../store/database.ts';
import { INPUTS_HELP } from '../common/model-options.ts';
import { note, printJson, printLine, progress } from '../common/output.ts';
import { withDatabase } from '../common/run.ts';

interface Options {
  model: string;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .argument('<FILE...>', 'pages, labelled or not; also a single HTML or text file, or a web address')
    .requiredOption('--model <name>', 'the model to ask')
    .option('--json', 'print {label, score, unlike, words, scores, url} for each page, in order')
    .addHelpText('after', `${INPUTS_HELP}\n\nExample:\n  noren classify today.jsonl --model news --json`)
    .action((paths: string[], options: Options) => withDatabase((db) => classify(db, paths, options)));
}

async function classify(db: Database, paths: string[], { model, json }: Options): Promise<void> {
  const snapshot = await trainedModel(db, model, progress);
  const classifier = loadClassifier(snapshot);
  let classified = 0;
  let failed = 0;
  for await (const input of readPages(db, paths, { selectors: snapshot.selectors, warn: note })) {
    if ('problem' in input) {
      const error = `${input.place}: ${input.problem}`;
      failed += 1;
      note(error);
      // A bad input line gets an output line too, so that line numbers match.
      await (json ? printJson({ label: null, score: 0, error }) : printLine(`?\t\t${input.place}`));
      continue;
    }
    const prediction = await classifier.predict(input.page);
    const { className, ...details } = prediction;
    const scores = Object.fromEntries(prediction.scores.map((row) => [row.className, row.score]));
    if (json) await printJson({ label: className, ...details, scores, url: input.page.url || null });
    else await printLine(describe(prediction, input.page.url || input.place));
    classified += 1;
    if (!process.stdout.isTTY) progress(`Classified ${classified} pages`);
  }
  if (failed > 0 && classified === 0) throw new UserError('No page could be read.');
}

function describe({ className, score, unlike, words }: Prediction, place: string): string {
  return [
    unlike ? `${className} (unlike any class)` : className,
    score.toFixed(2),
    place,
    words.join(' '),
  ].join('\t');
}
