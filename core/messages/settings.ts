// Written by `npm run generate`. Do not edit.
import * as en from './en/settings.ts';
import * as ja from './ja/settings.ts';
import * as tr from './tr/settings.ts';
import { translator } from './translator.ts';
export const settingsText = /* @__PURE__ */ translator({ en: en.settingsText, ja: ja.settingsText, tr: tr.settingsText });
