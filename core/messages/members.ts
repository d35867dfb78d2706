// Written by `npm run generate`. Do not edit.
import * as en from './en/members.ts';
import * as ja from './ja/members.ts';
import * as tr from './tr/members.ts';
import { translator } from './translator.ts';
export const membersText = /* @__PURE__ */ translator({ en: en.membersText, ja: ja.membersText, tr: tr.membersText });
