import { rmSync } from 'node:fs';
import { serveDemoTown } from '../../companion/demo/server.ts';
import { saveEstablishment } from '../../companion/directory/establishments.ts';
import { findEstablishments } from '../../companion/directory/queries.ts';
import { openDatabase } from '../../companion/store/open.ts';
import { keysOf } from '../../core/identity/keys.ts';
import type { Position } from '../../core/protocol/verdict.ts';
import { siteKeysOf } from '../../core/sites/site.ts';
import type { Chromium } from '../../test/support/browser.ts';
import { noren, scratchFolder } from '../../test/support/cli.ts';
import { startCompanion } from '../../test/support/companion.ts';
import { htmlAt } from '../../test/support/demo-pages.ts';
import type { HtmlPage } from './real-pages.ts';

export interface LargeDirectory {
  entries: number;
  seconds: number;
  bytes: number;
  /** Official pages of entries from all over the directory. */
  knownPages: HtmlPage[];
}

const KNOWN_PAGES = 200;

/** The demo's hotel under another name, phone, address and host. It works on a page and on an entry alike. */
function renamed(text: string, number: number): string {
  const digits = String(number).padStart(6, '0');
  const letters = digits.replace(/\d/g, (digit) => 'bdgkmnprst'.charAt(Number(digit)) + 'o');
  return text
    .replace(/hirakaba/g, letters)
    .replace(/白樺/g, letters)
    .replace(/136(-?)22\1?0110/g, `136$1${20 + Number(digits.slice(0, 2))}$1${digits.slice(2)}`)
    .replace(/18-4/g, `${number}-4`);
}

/** One city, with a lodging every 70 m: denser than the middle of Paris. */
const positionOf = (number: number): Position => ({
  lat: 42 + Math.floor(number / 500) * 0.00063,
  lon: 140 + (number % 500) * 0.00085,
});

function placedPage(html: string, number: number): string {
  const { lat, lon } = positionOf(number);
  return renamed(html, number).replace(
    '<title>',
    `<meta name="geo.position" content="${lat};${lon}"><title>`,
  );
}

/** Fills a real companion with copies of a crawled entry, evidence and all, and syncs them to the browser. */
export async function syncLargeDirectory(browser: Chromium, count: number): Promise<LargeDirectory> {
  const home = scratchFolder();
  const town = await serveDemoTown(0);
  await noren(['crawl', town.urls.board, '--delay', '0'], { home });
  const [url, html] = [town.urls.official, await htmlAt(town.urls.official)];
  await town.close();

  const db = openDatabase(home);
  const original = JSON.stringify(findEstablishments(db, siteKeysOf(url))[0]);
  db.transaction(() => {
    for (let number = 0; number < count; number++) {
      const entry = {
        ...JSON.parse(renamed(original, number)),
        id: `copy${number}`,
        position: positionOf(number),
      };
      saveEstablishment(db, entry.id, { ...entry, keys: keysOf(entry) });
    }
  });
  db.close();

  const companion = await startCompanion({ home });
  try {
    const start = performance.now();
    await browser.background.pair(companion.pairingCode());
    await browser.background.syncNow();
    const seconds = (performance.now() - start) / 1000;
    await browser.background.unpair();
    const { entries, bytes } = await browser.background.storageUsed();
    const numbers = Array.from({ length: KNOWN_PAGES }, (_, at) => Math.floor((at * count) / KNOWN_PAGES));
    const knownPages = numbers.map((number) => ({
      url: renamed(url, number),
      html: placedPage(html, number),
    }));
    return { entries, seconds, bytes, knownPages };
  } finally {
    await companion.stop();
    rmSync(home, { recursive: true });
  }
}
