// Written by `npm run generate`. Do not edit.
import * as en from './en/verdict.ts';
import * as ja from './ja/verdict.ts';
import * as tr from './tr/verdict.ts';
import { translator } from './translator.ts';
export const verdictName = /* @__PURE__ */ translator({ en: en.verdictName, ja: ja.verdictName, tr: tr.verdictName });
export const certaintyName = /* @__PURE__ */ translator({ en: en.certaintyName, ja: ja.certaintyName, tr: tr.certaintyName });
export const officialText = /* @__PURE__ */ translator({ en: en.officialText, ja: ja.officialText, tr: tr.officialText });
