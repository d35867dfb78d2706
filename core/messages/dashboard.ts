// Written by `npm run generate`. Do not edit.
import * as en from './en/dashboard.ts';
import * as ja from './ja/dashboard.ts';
import * as tr from './tr/dashboard.ts';
import { translator } from './translator.ts';
export const sectionName = /* @__PURE__ */ translator({ en: en.sectionName, ja: ja.sectionName, tr: tr.sectionName });
export const stateName = /* @__PURE__ */ translator({ en: en.stateName, ja: ja.stateName, tr: tr.stateName });
export const common = /* @__PURE__ */ translator({ en: en.common, ja: ja.common, tr: tr.common });
