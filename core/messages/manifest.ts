// Written by `npm run generate`. Do not edit.
import * as en from './en/manifest.ts';
import * as ja from './ja/manifest.ts';
import * as tr from './tr/manifest.ts';
import { translator } from './translator.ts';
export const manifestText = /* @__PURE__ */ translator({ en: en.manifestText, ja: ja.manifestText, tr: tr.manifestText });
