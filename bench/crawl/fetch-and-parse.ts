// Noren's fetcher and extractor alone, on one thread, doing what the Scrapy spider does.
import { pageFromHtml } from '../../core/page/from-html.ts';
import { fetchPage } from '../../companion/net/fetch-page.ts';

const CONCURRENCY = 16;
const seen = new Set(process.argv.slice(2));
const waiting = [...seen];
let active = 0;

async function visit(url: string): Promise<void> {
  const result = await fetchPage(url);
  for (const link of result.kind === 'page' ? pageFromHtml(result.html, url).links : []) {
    if (!seen.has(link.url)) waiting.push(link.url);
    seen.add(link.url);
  }
  active -= 1;
  fill();
}

function fill(): void {
  for (const url of waiting.splice(0, CONCURRENCY - active)) {
    active += 1;
    void visit(url);
  }
}

fill();
