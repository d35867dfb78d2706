import type { crawlRoutes } from '../../../core/protocol/routes/crawls.ts';
import { changeBudgets, deleteCrawl, pauseCrawl, resumableCrawl, stopCrawl } from '../../crawl/control.ts';
import { crawlProblems, harvestSeries, listCrawls, readCrawl } from '../../crawl/records.ts';
import type { Handlers } from './handlers.ts';

export const crawlHandlers: Handlers<typeof crawlRoutes> = {
  'crawls/start': async (request, context) =>
    (await import('../../crawl/from-browser.ts')).startFromBrowser(context, request),
  'crawls/list': (paging, { db }) => ({ crawls: listCrawls(db, paging), total: db.count('crawls') }),
  'crawls/get': ({ id }, { db }) => {
    const crawl = readCrawl(db, id);
    return { crawl, harvest: harvestSeries(db, crawl) };
  },
  'crawls/problems': ({ id, ...query }, { db }) => crawlProblems(db, id, query),
  'crawls/pause': ({ id }, { db }) => pauseCrawl(db, id),
  'crawls/resume': async ({ id, ...budgets }, { db, runner }) => {
    changeBudgets(db, id, budgets);
    await runner.ensureRunning('crawl', resumableCrawl(db, id).id);
    return readCrawl(db, id);
  },
  'crawls/stop': ({ id }, { db }) => stopCrawl(db, id),
  'crawls/delete': ({ id, withPages }, { db }) => deleteCrawl(db, id, withPages),
  'pages/list': async (request, { db }) => (await import('../../pages/read.ts')).listPages(db, request),
  'pages/export': async ({ format, after, ...filter }, { db }) => {
    const { exportPart, pageWriter } = await import('../../pages/export.ts');
    const { storedPages } = await import('../../pages/read.ts');
    const writer = pageWriter(format, { gzip: true });
    const { bytes, next } = await exportPart(writer, storedPages(db, filter, after), after === 0);
    return { fileName: writer.fileName, mediaType: writer.mediaType, base64: bytes.toString('base64'), next };
  },
};
