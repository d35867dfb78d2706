// Written by `npm run generate`. Do not edit.
import * as en from './en/crawls.ts';
import * as ja from './ja/crawls.ts';
import * as tr from './tr/crawls.ts';
import { translator } from './translator.ts';
export const crawlsText = /* @__PURE__ */ translator({ en: en.crawlsText, ja: ja.crawlsText, tr: tr.crawlsText });
export const causeName = /* @__PURE__ */ translator({ en: en.causeName, ja: ja.causeName, tr: tr.causeName });
