// Written by `npm run generate`. Do not edit.
import * as en from './en/popup.ts';
import * as ja from './ja/popup.ts';
import * as tr from './tr/popup.ts';
import { translator } from './translator.ts';
export const popupText = /* @__PURE__ */ translator({ en: en.popupText, ja: ja.popupText, tr: tr.popupText });
export const crawlPanelText = /* @__PURE__ */ translator({ en: en.crawlPanelText, ja: ja.crawlPanelText, tr: tr.crawlPanelText });
