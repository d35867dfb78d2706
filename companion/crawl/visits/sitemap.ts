import { setImmediate as yieldToEvents } from 'node:timers/promises';
import { Parser } from 'htmlparser2';
import { cleanUrl } from '../../../core/page/url.ts';
import { SITEMAP_LIMITS } from '../../net/limits.ts';
import { isGzip, unpack } from '../../net/unpack.ts';

const MAX_ENTRIES = 50_000;
const SLICE_BYTES = 256 * 1024;

interface Sitemap {
  pages: string[];
  sitemaps: string[];
}

function xmlReader(add: (list: keyof Sitemap, address: string) => void): Parser {
  let list: keyof Sitemap = 'pages';
  let location: string | null = null;
  const events = {
    onopentagname(name: string): void {
      if (name === 'sitemapindex') list = 'sitemaps';
      location = name === 'loc' ? '' : null;
    },
    ontext(text: string): void {
      if (location !== null) location += text;
    },
    onclosetag(): void {
      if (location) add(list, location);
      location = null;
    },
  };
  return new Parser(events, { xmlMode: true });
}

/** Reads an XML sitemap, an index of them, or a list with one URL a line; any of them may be gzipped. */
export async function readSitemap(url: string, body: Buffer): Promise<Sitemap> {
  const bytes = isGzip(body) ? await unpack(body, 'gzip', SITEMAP_LIMITS.maxBytes) : body;
  const sitemap: Sitemap = { pages: [], sitemaps: [] };
  const add = (list: keyof Sitemap, address: string): void => {
    const clean = sitemap[list].length < MAX_ENTRIES ? cleanUrl(address.trim(), url) : null;
    if (clean) sitemap[list].push(clean);
  };
  const decoder = new TextDecoder();
  if (!bytes.subarray(0, 200).includes('<')) {
    for (const [address] of decoder.decode(bytes).matchAll(/^https?:\S+/gim)) add('pages', address);
    return sitemap;
  }
  const reader = xmlReader(add);
  for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
    reader.write(decoder.decode(bytes.subarray(at, at + SLICE_BYTES), { stream: true }));
    await yieldToEvents();
  }
  reader.end();
  return sitemap;
}
