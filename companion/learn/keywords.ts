import { UserError } from '../../core/errors.ts';
import { modelProblem } from '../../core/messages/english.ts';
import { keywordRoot } from '../../core/learn/bayes/keyword-root.ts';
import { foldToAscii } from '../../core/page/fold.ts';
import type { Keyword, KeywordEdit } from '../../core/protocol/model.ts';
import type { Database } from '../store/database.ts';
import { requireClass } from './classes.ts';
import { readDefinition, saveDefinition } from '../models/definitions.ts';
import { labelledExamples } from '../models/examples.ts';
import { readModel } from '../models/models.ts';
import type { ListQuery } from './summary.ts';

type ListedKeyword = Keyword & { edited: boolean };

const SAMPLED_PAGES = 20;

const keyOf = ({ className, root }: KeywordEdit): string => `${className}\0${root}`;

/** The last fit's table, strongest first, with the user's edits laid over it so that they show at once. */
export function listKeywords(
  db: Database,
  { model, className, query = '', offset, limit }: ListQuery,
): { keywords: ListedKeyword[]; total: number; editable: boolean } {
  const definition = readDefinition(db, model);
  if (className !== undefined) requireClass(definition, className);
  const { state } = readModel(db, model);
  const editable = definition.settings.learner === 'bayes';
  const table = new Map<string, ListedKeyword>();
  for (const { className: owner, rows } of state.kind === 'lodging' ? [] : state.keywords) {
    for (const [root, count, multiplier] of rows) {
      const keyword = { className: owner, root, count, multiplier, edited: false };
      table.set(keyOf(keyword), keyword);
    }
  }
  for (const edit of editable ? definition.keywordEdits : []) {
    table.set(keyOf(edit), { count: 1, multiplier: 1, ...table.get(keyOf(edit)), ...edit, edited: true });
  }
  const wanted = foldToAscii(query);
  const strength = ({ count, multiplier }: Keyword): number => (editable ? count * multiplier : multiplier);
  const matches = [...table.values()]
    .filter((keyword) => className === undefined || keyword.className === className)
    .filter(({ root }) => wanted === '' || foldToAscii(root).includes(wanted))
    .sort((a, b) => strength(b) - strength(a));
  return { keywords: matches.slice(offset, offset + limit), total: matches.length, editable };
}

/** With neither a count nor a multiplier, the edit is withdrawn. Returns the root that it is about. */
export async function editKeyword(db: Database, model: string, given: KeywordEdit): Promise<string> {
  const { settings } = readDefinition(db, model);
  if (settings.learner !== 'bayes') {
    throw new UserError(modelProblem('notBayes', { name: model }));
  }
  const { keywords } = listKeywords(db, { model, query: given.root, offset: 0, limit: Infinity });
  const isListed = keywords.some(({ root }) => root === given.root);
  const root = isListed ? given.root : await keywordRoot(given.root, settings, await sampleText(db, model));
  const edit = { ...given, root };
  db.transaction(() => {
    const definition = readDefinition(db, model);
    requireClass(definition, edit.className);
    const earlier = definition.keywordEdits.find((other) => keyOf(other) === keyOf(edit));
    const keywordEdits = definition.keywordEdits.filter((other) => other !== earlier);
    if (edit.count !== undefined || edit.multiplier !== undefined) {
      keywordEdits.push({
        ...edit,
        count: edit.count ?? earlier?.count,
        multiplier: edit.multiplier ?? earlier?.multiplier,
      });
    }
    saveDefinition(db, { ...definition, keywordEdits });
  });
  return root;
}

/** The start of a few labelled pages, which shows the model's language. */
async function sampleText(db: Database, model: string): Promise<string> {
  const starts: string[] = [];
  for await (const { page } of labelledExamples(db, model, []))
    if (starts.push(page.lines.join(' ').slice(0, 400)) === SAMPLED_PAGES) break;
  return starts.join('\n');
}
