// Written by `npm run generate`. Do not edit.
import * as en from './en/collect.ts';
import * as ja from './ja/collect.ts';
import * as tr from './tr/collect.ts';
import { translator } from './translator.ts';
export const collectText = /* @__PURE__ */ translator({ en: en.collectText, ja: ja.collectText, tr: tr.collectText });
