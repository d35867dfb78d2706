import { escapeUTF8 } from 'entities/escape';
import type { Evaluation } from '../../core/protocol/model.ts';

const STYLE = `
:root { color-scheme: light dark; --soft: #5c6370; --line: #d9dce1; --right: 38 110 200; --wrong: 214 80 50 }
@media (prefers-color-scheme: dark) { :root { --soft: #a6adba; --line: #3a3f48 } }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 64rem; margin: 2.5rem auto; padding: 0 1.25rem }
h1 { font-size: 1.6rem; margin: 0 } h2 { font-size: 1.15rem; margin: 2.25rem 0 .25rem }
p, dt, small { color: var(--soft) } p { margin: .25rem 0 .75rem } small { display: block }
dl { display: flex; flex-wrap: wrap; gap: .75rem; margin: 1.25rem 0 }
dl div { flex: 1 0 7rem; border: 1px solid var(--line); border-radius: 8px; padding: .6rem 1rem }
dd { margin: 0; font-size: 1.6rem; font-weight: 600 }
section { overflow-x: auto } table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .4rem .75rem; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top }
.numbers :is(td, thead th + th) { text-align: right } .matrix :is(td, thead th + th) { text-align: center }
.none { color: var(--soft) } .right { font-weight: 700 } .page { overflow-wrap: anywhere; width: 45% }`;

export const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

function table(kind: string, headings: string[], rows: string[]): string {
  const head = headings.map((heading) => `<th scope="col">${escapeUTF8(heading)}</th>`).join('');
  const body = rows.map((row) => `<tr>${row}</tr>`).join('\n');
  return `<section><table class="${kind}"><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table></section>`;
}

const cells = (...texts: (string | number)[]): string =>
  texts.map((text) => `<td>${escapeUTF8(String(text))}</td>`).join('');
const rowHeading = (text: string): string => `<th scope="row">${escapeUTF8(text)}</th>`;

function classTable({ classes }: Evaluation): string {
  const rows = classes.map(
    ({ className, pages, precision, recall, f }) =>
      rowHeading(className) + cells(pages, percent(precision), percent(recall), f.toFixed(3)),
  );
  return table('numbers', ['Class', 'Pages', 'Precision', 'Recall', 'F'], rows);
}

function confusionTable({ classes, confusion }: Evaluation): string {
  const rows = classes.map(({ className, pages }, actual) => {
    const shaded = confusion[actual]!.map((count, predicted) => {
      if (count === 0) return '<td class="none">·</td>';
      const kind = predicted === actual ? 'right' : 'wrong';
      const shade = (0.55 * Math.sqrt(count / pages)).toFixed(2);
      return `<td class="${kind}" style="background: rgb(var(--${kind}) / ${shade})">${count}</td>`;
    });
    return rowHeading(className) + shaded.join('');
  });
  return table('matrix', ['Label', ...classes.map(({ className }) => className)], rows);
}

function mistakeTable({ mistakes, pages, accuracy }: Evaluation): string {
  if (mistakes.length === 0) return '<p>None.</p>';
  const rows = mistakes.map(({ url, title, actual, predicted, score, words }) => {
    const name = escapeUTF8(title || url || 'An empty page');
    const link = /^https?:\/\//i.test(url)
      ? `<a href="${escapeUTF8(url)}" rel="noreferrer">${name}</a>`
      : name;
    const page = `<td class="page">${link}<small>${escapeUTF8(url)}</small></td>`;
    return page + cells(actual, predicted, percent(score), words.join(', '));
  });
  return `<p>${mistakes.length} of ${Math.round(pages * (1 - accuracy))}, the most confident first: there, the label
may be what is wrong.</p>${table('mistakes', ['Page', 'Label', 'Predicted', 'Score', 'Driving words'], rows)}`;
}

/** One self-contained page. `method` says what the figures were measured on. */
export function evaluationReport(model: string, method: string, evaluation: Evaluation): string {
  const figures = Object.entries({
    Accuracy: percent(evaluation.accuracy),
    'Mean precision': percent(evaluation.precision),
    'Mean recall': percent(evaluation.recall),
    'Macro-F': evaluation.macroF.toFixed(3),
  });
  return `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="content-security-policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Evaluation of ${escapeUTF8(model)}</title><style>${STYLE}</style>
<main><h1>Evaluation of ${escapeUTF8(model)}</h1><p>${evaluation.pages} pages, ${escapeUTF8(method)}.</p>
<dl>${figures.map(([name, value]) => `<div><dt>${name}</dt><dd>${value}</dd></div>`).join('')}</dl>
<h2>Classes</h2>${classTable(evaluation)}
<h2>Confusion matrix</h2><p>A row holds the pages with one label; a column, those predicted as one class.</p>
${confusionTable(evaluation)}
<h2>Pages it got wrong</h2>${mistakeTable(evaluation)}</main></html>
`;
}
