import { defineContentScript } from 'wxt/utils/define-content-script';
import { reportPage } from '../extension/content/report.ts';
import { WEB_PAGES } from '../extension/permissions.ts';

export default defineContentScript({
  matches: WEB_PAGES,
  runAt: 'document_start',
  noScriptStartedPostMessage: true,
  main: reportPage,
});
