// Written by `npm run generate`. Do not edit.
import * as en from './en/reasons.ts';
import * as ja from './ja/reasons.ts';
import * as tr from './tr/reasons.ts';
import { translator } from './translator.ts';
export const reasonText = /* @__PURE__ */ translator({ en: en.reasonText, ja: ja.reasonText, tr: tr.reasonText });
