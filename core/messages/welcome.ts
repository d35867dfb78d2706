// Written by `npm run generate`. Do not edit.
import * as en from './en/welcome.ts';
import * as ja from './ja/welcome.ts';
import * as tr from './tr/welcome.ts';
import { translator } from './translator.ts';
export const welcomeText = /* @__PURE__ */ translator({ en: en.welcomeText, ja: ja.welcomeText, tr: tr.welcomeText });
