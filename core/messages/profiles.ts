// Written by `npm run generate`. Do not edit.
import * as en from './en/profiles.ts';
import * as ja from './ja/profiles.ts';
import * as tr from './tr/profiles.ts';
import { translator } from './translator.ts';
export const wordRoleName = /* @__PURE__ */ translator({ en: en.wordRoleName, ja: ja.wordRoleName, tr: tr.wordRoleName });
export const profilesText = /* @__PURE__ */ translator({ en: en.profilesText, ja: ja.profilesText, tr: tr.profilesText });
