import { listedLodgings } from '../../core/directory/lists/listed-lodgings.ts';
import { matchListed } from '../../core/directory/lists/match-listed.ts';
import { lodgingProfile } from '../../core/profiles/profiles.ts';
import { analysePage } from '../../core/verdict/analysis/analyse-page.ts';
import { certaintyOf, type Certainty } from '../../core/verdict/own-sites.ts';
import { findEstablishments } from '../store/directory.ts';
import { readTab } from './read-tab.ts';

export interface ListedView {
  name: string;
  official: { url: string; certainty: Certainty } | null;
  /** Of the entry's evidence, to be credited. */
  sources: string[];
}

/** The lodgings that the tab's page lists, each with its official site if the directory has one. It only reads. */
export async function lodgingsOnTab(tabId: number): Promise<ListedView[]> {
  const page = await readTab(tabId);
  if (!page) return [];
  const seen = analysePage(page, lodgingProfile);
  const lodgings = listedLodgings(seen);
  const entries = await matchListed(lodgings, seen, { establishments: findEstablishments });
  return lodgings.map(({ name }, at) => {
    const entry = entries[at];
    const certainty = entry && certaintyOf(entry);
    const official = entry?.officialUrl && certainty ? { url: entry.officialUrl, certainty } : null;
    return { name, official, sources: entry?.evidence.map(({ source, dataset }) => dataset ?? source) ?? [] };
  });
}
