import pLimit from 'p-limit';
import { groupBy, present } from '../../core/lists.ts';
import { LODGING_MODEL } from '../../core/protocol/label.ts';
import { domainOf } from '../../core/sites/site.ts';
import { write } from '../store/database.ts';
import { allLabels, readLabel } from '../store/labels.ts';
import { LABELS, partsHeldBy, replaceParts } from '../store/parts.ts';
import type { StoredEntry } from '../store/schema.ts';
import { readState, writeState } from '../store/state.ts';
import { loadFinder } from './load-finder.ts';

const inTurn = pLimit(1);

/** Gives each site that the user labelled as official, or as not, an entry, and takes it away again. True if any changed. */
export function refreshLabelEntries(): Promise<boolean> {
  return inTurn(async () => {
    const inForce = (await allLabels()).filter(
      ({ model, url, removed }) => model === LODGING_MODEL && url && !removed,
    );
    const byDomain = new Map(
      [...groupBy(inForce, ({ url }) => [domainOf(url)])].filter(([, labels]) =>
        labels.some(({ className }) => className === 'official' || className === 'third-party'),
      ),
    );
    const before = (await readState('labelledDomains')) ?? new Map<string, string>();
    const now = new Map(
      [...byDomain].map(([domain, labels]) => [domain, labels.map(({ changedAt }) => changedAt).join()]),
    );
    const changed = new Set(
      [...before.keys(), ...now.keys()].filter((each) => before.get(each) !== now.get(each)),
    );
    if (changed.size === 0) return false;

    const put: StoredEntry[] = [];
    for (const domain of changed) {
      const labels = present(await Promise.all((byDomain.get(domain) ?? []).map(({ id }) => readLabel(id))));
      if (!labels.some(({ page }) => page)) continue;
      const entries = (await loadFinder()).entriesOfLabels(labels);
      put.push(...entries.map((establishment): StoredEntry => ({ establishment, origin: 'label' })));
    }
    const removed = (await partsHeldBy(LABELS))
      .map(({ establishment, uncorrected = establishment }) => uncorrected)
      .filter(({ id }) => changed.has(domainOf(id.replace('label:', 'http://'))))
      .map(({ id }) => id);
    await write(async (tx) => {
      await replaceParts(tx, put, removed);
      await writeState('labelledDomains', now, tx);
    });
    return put.length + removed.length > 0;
  });
}
