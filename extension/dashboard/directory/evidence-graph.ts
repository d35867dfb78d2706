import { groupBy } from '../../../core/lists.ts';
import { siteOf } from '../../../core/sites/site.ts';
import type { Candidate, Establishment } from '../../../core/protocol/establishment.ts';
import { isWebAddress } from '../../ui/format.ts';

/** A link farm would otherwise fill the drawing. */
const MOST_LINKERS = 6;
const ROLE_ORDER: Candidate['role'][] = [
  'official',
  'booking-engine',
  'rival',
  'copy',
  'gone',
  'third-party',
];

/** A `ring` site's link does not count. */
type VoiceOrigin =
  | { kind: 'site' | 'ring'; site: string; url: string }
  | { kind: 'record'; source: string; url: string | null }
  | { kind: 'more'; count: number };

/** Someone who points at candidates, which `targets` gives by index. */
export type Voice = VoiceOrigin & { targets: number[] };

const siteOrText = (url: string): string => (isWebAddress(url) ? siteOf(url) : url);

/** A candidate, or all pages of one site that have one role. */
export type Box = Candidate & { pages: string[] };

function boxesOf(candidates: Candidate[]): Box[] {
  const alike = groupBy(candidates, ({ role, url }) => [`${role} ${siteOrText(url)}`]);
  return [...alike.values()].flatMap(([first, ...others]) => {
    if (!first) return [];
    const all = [first, ...others];
    const linkers = new Map(all.flatMap(({ linkedFrom }) => linkedFrom).map((url) => [siteOrText(url), url]));
    const site = others.length > 0 ? siteOrText(first.url) : first.site;
    return { ...first, site, pages: all.map(({ url }) => url), linkedFrom: [...linkers.values()] };
  });
}

/** Who points at which candidate. Voices are ordered by their targets, so that few lines cross. */
export function evidenceGraph(entry: Pick<Establishment, 'candidates' | 'evidence'>): {
  voices: Voice[];
  candidates: Box[];
} {
  const candidates = boxesOf(entry.candidates).sort(
    (a, b) => ROLE_ORDER.indexOf(a.role) - ROLE_ORDER.indexOf(b.role),
  );
  const voices = new Map<string, Voice>();
  const add = (origin: VoiceOrigin, name: string, target: number): void => {
    const key = `${origin.kind} ${name}`;
    const targets = new Set(voices.get(key)?.targets).add(target);
    voices.set(key, { ...origin, targets: [...targets] });
  };
  const addSite = (kind: 'site' | 'ring', url: string, target: number): void =>
    add({ kind, site: siteOrText(url), url }, siteOrText(url), target);
  candidates.forEach(({ site, pages, linkedFrom }, target) => {
    for (const { source, dataset = source, reason, from, to } of entry.evidence) {
      if (to === null || (!pages.includes(to) && siteOrText(to) !== site)) continue;
      if (source !== 'web') add({ kind: 'record', source: dataset, url: from }, dataset, target);
      else if (from && reason.code === 'linked-by-ring') addSite('ring', from, target);
    }
    for (const page of linkedFrom.slice(0, MOST_LINKERS)) addSite('site', page, target);
    const count = linkedFrom.length - MOST_LINKERS;
    if (count > 0) add({ kind: 'more', count }, String(target), target);
  });
  const middle = ({ targets }: Voice): number => targets.reduce((sum, each) => sum + each) / targets.length;
  return { voices: [...voices.values()].sort((a, b) => middle(a) - middle(b)), candidates };
}
