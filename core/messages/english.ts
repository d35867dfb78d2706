import * as en from './en/problems.ts';
import { translator } from './translator.ts';

/**
 * Problems are stored, logged and passed between processes in English, whoever reads them later.
 * A screen shows one through `translateProblem`.
 */
function inEnglish<Key extends string>(table: Record<Key, string>) {
  const t = translator({ en: table });
  return (key: Key, values: Record<string, string | number | null | undefined> = {}): string =>
    // As text, or an id such as 1234 would get a comma.
    t(key, Object.fromEntries(Object.entries(values).map(([name, value]) => [name, String(value)])), 'en');
}

export const collectProblem = /* @__PURE__ */ inEnglish(en.collectProblem);
export const companionProblem = /* @__PURE__ */ inEnglish(en.companionProblem);
export const crawlProblem = /* @__PURE__ */ inEnglish(en.crawlProblem);
export const fetchProblem = /* @__PURE__ */ inEnglish(en.fetchProblem);
export const fileProblem = /* @__PURE__ */ inEnglish(en.fileProblem);
export const modelProblem = /* @__PURE__ */ inEnglish(en.modelProblem);
export const sourceProblem = /* @__PURE__ */ inEnglish(en.sourceProblem);
