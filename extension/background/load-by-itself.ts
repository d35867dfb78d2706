import type { Page } from '../../core/protocol/page.ts';
import type { Verdict } from '../../core/protocol/verdict.ts';
import { townOf } from '../../core/identity/towns.ts';
import { readsAsMarket } from '../../core/verdict/market.ts';
import { retryDestination } from './destinations.ts';
import { keepingAwake } from './keep-awake.ts';
import { loadFinder } from './load-finder.ts';
import { lodgingOn } from './look-up.ts';
import { subscribe } from './publish.ts';
import { isAnySourceOn, mayAskAboutPages, openSources } from './sources.ts';

const RETRY_MS = 3_600_000;

/** A page is read many times, and a town that no source knows has no destination to show that it was tried. */
const triedTowns = new Set<string>();
subscribe(['erased'], () => triedTowns.clear());

/** With the switch on, a portal's page for a lodging that the directory lacks has its area loaded. */
export async function loadByItself(page: Page, verdict: Verdict): Promise<void> {
  if (verdict.officialUrl !== null || !readsAsMarket(verdict.reasons)) return;
  if (!(await mayAskAboutPages()) || !(await isAnySourceOn())) return;
  const { lodging } = await lodgingOn(page);
  if (!lodging.position) {
    const town = `${townOf(lodging.address ?? '')} ${lodging.country}`;
    if (triedTowns.has(town)) return;
    triedTowns.add(town);
  }
  const { destination } = await keepingAwake((await loadFinder()).areaOf(lodging, await openSources()));
  if (destination?.loadedAt === null && (destination.triedAt ?? 0) < Date.now() - RETRY_MS)
    await retryDestination(destination.id);
}
