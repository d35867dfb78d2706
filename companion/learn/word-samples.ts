import { setImmediate as nextTurn } from 'node:timers/promises';
import { detectLanguage } from '../../core/language/detect.ts';
import { judgePage } from '../../core/verdict/page/judge.ts';
import type { Profile } from '../../core/profiles/profiles.ts';
import { proposeWords, type WordSample } from '../../core/profiles/propose.ts';
import { siteOf } from '../../core/sites/site.ts';
import { pageFromHtml } from '../../core/page/from-html.ts';
import type { RouteResponse } from '../../core/protocol/routes/api.ts';
import { LODGING_MODEL } from '../../core/protocol/label.ts';
import type { Page } from '../../core/protocol/page.ts';
import { storedPage, storedPages } from '../pages/read.ts';
import { listEstablishments } from '../directory/queries.ts';
import { labelledExamples } from '../models/examples.ts';
import type { Database } from '../store/database.ts';

/** More sites than this change little, and would keep the user waiting. */
const MOST_SITES = 300;
export const DEFAULT_PROPOSALS = 12;

/** Only `official` and `other` pages tell a business's words from the rest. Portals mix the two. */
export function labelledSample(page: Page, label: unknown, profile: Profile): WordSample[] {
  return label === 'official' || label === 'other' ? [sampleOf(page, label === 'official', profile)] : [];
}

function sampleOf(page: Page, isBusiness: boolean, profile: Profile): WordSample {
  const { name, address, language } = judgePage(page, { profile });
  const title = name ?? page.title;
  return {
    site: page.url ? siteOf(page.url) : title,
    isBusiness,
    language,
    title,
    text: page.lines.join('\n'),
    address: address ?? '',
  };
}

/** Confirmed entries and the user's labels, with the crawled sites about something else to compare them with. */
export async function storedSamples(db: Database, profile: Profile): Promise<WordSample[]> {
  const samples = await confirmedSamples(db, profile);
  if (profile.name === LODGING_MODEL) {
    for await (const { page, className } of labelledExamples(db, LODGING_MODEL)) {
      samples.push(...labelledSample(page, className, profile));
    }
  }
  const seen = new Set(samples.map((sample) => sample.site));
  let room = MOST_SITES;
  for (const { url, html } of storedPages(db, { model: LODGING_MODEL, className: 'other' })) {
    if (seen.has(siteOf(url))) continue;
    seen.add(siteOf(url));
    samples.push(sampleOf(pageFromHtml(html(), url), false, profile));
    await nextTurn();
    if (--room === 0) break;
  }
  return samples;
}

async function confirmedSamples(db: Database, profile: Profile): Promise<WordSample[]> {
  const samples: WordSample[] = [];
  const entries = listEstablishments(db, { profile: profile.name, status: 'confirmed', limit: MOST_SITES });
  for (const { id, name, address, officialUrl } of entries) {
    const stored = officialUrl ? storedPage(db, officialUrl) : undefined;
    const text = stored ? pageFromHtml(stored.html(), stored.url).lines.join('\n') : '';
    const language = detectLanguage(`${name ?? ''}\n${address ?? ''}\n${text}`, '');
    samples.push({
      site: officialUrl ? siteOf(officialUrl) : id,
      isBusiness: true,
      language,
      title: name ?? '',
      text,
      address: address ?? '',
    });
    await nextTurn();
  }
  return samples;
}

export async function proposalsFrom(
  profile: Profile,
  samples: WordSample[],
  most = DEFAULT_PROPOSALS,
): Promise<RouteResponse<'profiles/propose'>> {
  const count = (isBusiness: boolean): number =>
    new Set(samples.filter((sample) => sample.isBusiness === isBusiness).map((sample) => sample.site)).size;
  return {
    words: await proposeWords(profile, samples, most),
    businessSites: count(true),
    otherSites: count(false),
  };
}
