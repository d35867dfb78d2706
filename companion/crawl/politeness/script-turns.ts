import { setTimeout as sleep } from 'node:timers/promises';
import { steadyNow } from '../../clock.ts';
import type { Politeness } from '../../render/polite-fetcher.ts';
import type { Database } from '../../store/database.ts';
import type { RobotsCache } from './robots-cache.ts';
import { scriptsOf, Turns } from './turns.ts';

/** Lets the scripts of a crawl's pages take turns at a host, with that crawl and with every other. */
export function politenessOfScripts(db: Database, crawlId: number, robots: RobotsCache): Politeness {
  const turns = new Turns(db, scriptsOf(crawlId));
  return {
    knownRobots: (origin) => robots.get(origin),
    async takeTurn(host, gapMs, signal) {
      // The clock counts whole milliseconds.
      const whole = (ms: number): number => (ms > 0 ? ms + 1 : 0);
      for (;;) {
        const askAgainAt = db.transaction(() => turns.take(host, whole(gapMs), steadyNow()));
        if (askAgainAt === null) break;
        await sleep(Math.max(1, askAgainAt - steadyNow()), null, { signal });
      }
      return (restMs) => turns.giveBack(host, steadyNow(), steadyNow() + whole(restMs));
    },
  };
}
