// Written by `npm run generate`. Do not edit.
import * as en from './en/training.ts';
import * as ja from './ja/training.ts';
import * as tr from './tr/training.ts';
import { translator } from './translator.ts';
export const viewName = /* @__PURE__ */ translator({ en: en.viewName, ja: ja.viewName, tr: tr.viewName });
export const wordTypeName = /* @__PURE__ */ translator({ en: en.wordTypeName, ja: ja.wordTypeName, tr: tr.wordTypeName });
export const trainingText = /* @__PURE__ */ translator({ en: en.trainingText, ja: ja.trainingText, tr: tr.trainingText });
