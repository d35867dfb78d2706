// Written by `npm run generate`. Do not edit.
import * as en from './en/connection.ts';
import * as ja from './ja/connection.ts';
import * as tr from './tr/connection.ts';
import { translator } from './translator.ts';
export const connectionText = /* @__PURE__ */ translator({ en: en.connectionText, ja: ja.connectionText, tr: tr.connectionText });
