// Written by `npm run generate`. Do not edit.
import * as en from './en/background.ts';
import * as ja from './ja/background.ts';
import * as tr from './tr/background.ts';
import { translator } from './translator.ts';
export const backgroundText = /* @__PURE__ */ translator({ en: en.backgroundText, ja: ja.backgroundText, tr: tr.backgroundText });
