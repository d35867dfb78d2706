import { loadLanguage } from '../language/languages.ts';
import type { ProposedWord } from '../protocol/routes/profiles.ts';
import { phraseReader } from './vocabulary.ts';
import type { Profile } from '../protocol/profile.ts';
import { profileWords } from './profiles.ts';
import { foldWords } from './word-finder.ts';

/** One site's words. */
export interface WordSample {
  site: string;
  /** True for a business of the profile's kind, false for a site about something else. */
  isBusiness: boolean;
  language: string;
  /** The business's name, or the page's title. */
  title: string;
  text: string;
  address: string;
}

type Role = ProposedWord['role'];

const LONGEST_TEXT = 6000;
const LEAST_SITES = 2;
/** A search word has to find a fair part of the businesses; a title word may name a rare kind. */
const LEAST_SHARE = { title: 0, search: 0.25 };
/** How many times commoner a word must be on the businesses' sites than on the others. */
const LEAST_LIFT = 2.5;

/** Words that the profile lacks and that mark its businesses out, best first. Sites are counted, not pages. */
export async function proposeWords(
  profile: Profile,
  samples: WordSample[],
  most: number,
): Promise<ProposedWord[]> {
  const languages = new Set(samples.filter((sample) => sample.isBusiness).map((sample) => sample.language));
  const proposals: ProposedWord[] = [];
  for (const language of languages) {
    const inLanguage = samples.filter((sample) => sample.language === language);
    for (const role of ['title', 'search'] as const) {
      const marking = await markingWords(inLanguage, role, language);
      proposals.push(...marking.filter(isNew(profile, role, inLanguage)).slice(0, most));
    }
  }
  return proposals;
}

async function markingWords(samples: WordSample[], role: Role, code: string): Promise<ProposedWord[]> {
  const [businesses, others] = [
    samples.filter((each) => each.isBusiness),
    samples.filter((each) => !each.isBusiness),
  ];
  const [businessCount = 0, otherCount = 0] = [businesses, others].map(
    (some) => new Set(some.map(({ site }) => site)).size,
  );
  // With nothing to compare them with, the commonest words of any site would win.
  if (role === 'search' && otherCount === 0) return [];
  const elsewhere = await sitesByWord(others, role, code);
  const counted = [...(await sitesByWord(businesses, role, code))].map(([word, sites]) => ({
    word,
    role,
    language: code,
    sites: sites.size,
    otherSites: elsewhere.get(word)?.size ?? 0,
  }));
  const margin = ({ sites, otherSites }: ProposedWord): number =>
    sites / businessCount - (LEAST_LIFT * otherSites) / Math.max(otherCount, 1);
  return counted
    .filter(
      (word) => word.sites >= Math.max(LEAST_SITES, LEAST_SHARE[role] * businessCount) && margin(word) > 0,
    )
    .sort((a, b) => margin(b) - margin(a) || a.word.localeCompare(b.word));
}

async function sitesByWord(
  samples: WordSample[],
  role: Role,
  code: string,
): Promise<Map<string, Set<string>>> {
  const language = await loadLanguage(code);
  const sites = new Map<string, Set<string>>();
  for (const sample of samples) {
    for (const word of new Set(
      language.words(role === 'title' ? sample.title : sample.text.slice(0, LONGEST_TEXT)),
    )) {
      const { root, type } = language.analyze(word);
      if (type !== 'noun' || !/^(?:\p{L}{3,}|\p{sc=Han}{2})$/u.test(root)) continue;
      // A title word is matched as it is written, so its ending stays on.
      const kept = role === 'title' ? word.toLocaleLowerCase(code === 'tr' ? 'tr' : 'en') : root;
      sites.set(kept, (sites.get(kept) ?? new Set<string>()).add(sample.site));
    }
  }
  return sites;
}

/** Leaves out what the profile has, the names of ordinary pages, and the region's own place names. */
function isNew(profile: Profile, role: Role, samples: WordSample[]): (proposal: ProposedWord) => boolean {
  const known = new Set(profileWords(profile, role).map(foldWords));
  const places = foldWords(samples.map((sample) => sample.address).join(' '));
  const read = phraseReader(profile, false);
  return ({ word }) => {
    const phrase = read(word);
    const isOrdinary =
      phrase.without('pageName', 'official', 'website', 'praise', 'business', 'host') === '' ||
      /^(?:copyright|rights?|tel|fax|e?mail)$/.test(word);
    return !known.has(phrase.folded) && !isOrdinary && !places.includes(phrase.folded);
  };
}
