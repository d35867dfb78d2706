// Written by `npm run generate`. Do not edit.
import * as en from './en/directory.ts';
import * as ja from './ja/directory.ts';
import * as tr from './tr/directory.ts';
import { translator } from './translator.ts';
export const statusName = /* @__PURE__ */ translator({ en: en.statusName, ja: ja.statusName, tr: tr.statusName });
export const fieldName = /* @__PURE__ */ translator({ en: en.fieldName, ja: ja.fieldName, tr: tr.fieldName });
export const siteRoleName = /* @__PURE__ */ translator({ en: en.siteRoleName, ja: ja.siteRoleName, tr: tr.siteRoleName });
export const sourceName = /* @__PURE__ */ translator({ en: en.sourceName, ja: ja.sourceName, tr: tr.sourceName });
export const directoryText = /* @__PURE__ */ translator({ en: en.directoryText, ja: ja.directoryText, tr: tr.directoryText });
