// A list repeats one kind of markup. These find each such series, and keep those that name lodgings.
import { distinct, groupBy } from '../../lists.ts';
import type { PhraseReader } from '../../profiles/vocabulary.ts';
import type { PageLink } from '../../protocol/page.ts';
import type { PageAnalysis } from '../../verdict/analysis/analyse-page.ts';
import { isCommonplace } from '../../verdict/analysis/named-businesses.ts';
import { isCollective, tradeOfName } from '../../verdict/analysis/trade.ts';
import { asName, NUMBERING } from '../../verdict/analysis/written-names.ts';

/** Lines of the page. `to` is excluded. */
interface Span {
  from: number;
  to: number;
}

/** One lodging's part of a list. */
export interface Card extends Span {
  name: string;
}

const LONGEST_CARD = 16;
const LONGEST_NAME = 100;
const NAME_REACH = 5;
const LINKS_READ = 3000;
const HEADINGS_READ = 1000;
const LIST_PATH = /^[^?]*\/(?:search\w*|tags?|category|city|region)[/.?]/;
const ID_PARAMETER = /[?&]\w*(?:otel|yado|property)_?(?:id|no)=\w+|\?id=\w+/i;
const PARTICLES = / (?:d[aeo]s?|del|l[ae]s?|los|am|an|der|zum|of|the|by|and|no)(?= )/g;
/** A score such as 8.6, or a price. */
const FIGURE = /\d[.,]\d|\p{Sc} ?\d|\d ?(?:\p{Sc}|[円원元]|TL)/u;
/** Many lodgings have no lodging word in their name, but in a list of them a good part do. */
const NAMED_SHARE = 0.25;

/** Without its rank, and without a portal's sticker such as ★当日特価★. */
export const shownName = (text: string): string =>
  text
    .replace(/^(?:\s*(?:★[^★]{1,12}★|\[[^\]]{1,12}\]|【[^】]{1,12}】))+/, '')
    .replace(NUMBERING, '')
    .replace(/^[^\p{L}\p{N}"„“「『(]+|[\s¶#*★☆]+$/gu, '');

export function namesLodgings(names: string[], { read }: PageAnalysis): boolean {
  const named = names.filter((name) => tradeOfName(read(name)) === 1).length;
  return named >= Math.min(2, names.length) && named >= NAMED_SHARE * names.length;
}

const isSeries = (cards: Card[], seen: PageAnalysis): boolean =>
  cards.length > 0 &&
  namesLodgings(
    cards.map(({ name }) => name),
    seen,
  );

/** A portal's results: cards that link to pages of one kind, such as `/hotel/es/…`, and give a price or a score. */
export function resultCards(seen: PageAnalysis): Card[] {
  const { page } = seen;
  const links = page.links
    .slice(0, LINKS_READ)
    .filter(({ kind, region, url }) => kind === 'anchor' && region === 'main' && !LIST_PATH.test(url));
  const hasFigure = ({ from, to }: Card): boolean =>
    page.lines.slice(from, to).some((line) => FIGURE.test(line));
  return [...groupBy(links, ({ url }) => [shapeOf(url)]).values()].flatMap((alike) => {
    const starts = [...groupBy(alike, ({ url }) => [targetOf(url)]).values()].map(firstWithText);
    if (starts.length < 3) return [];
    const cards = namedCards(starts, seen);
    const areOffers = cards.filter(hasFigure).length >= Math.max(3, starts.length / 2);
    return areOffers && isSeries(cards, seen) ? cards : [];
  });
}

/** The host, the first folder and the depth. */
function shapeOf(url: string): string {
  const [host, ...steps] = (url.split('?')[0] ?? '').split('/').slice(2).filter(Boolean);
  const isNumbered = /^\d+$/.test(steps.at(-1) ?? '');
  return [host, steps.length > 1 ? steps[0] : '', steps.length, isNumbered].join(' ');
}

/** A card links to its page several times, with other parameters. */
const targetOf = (url: string): string => url.replace(/\?.*/, (query) => ID_PARAMETER.exec(query)?.[0] ?? '');

const firstWithText = (links: PageLink[]): number => (links.find(({ text }) => text) ?? links[0]!).line;

/** A card's name is its picture's caption, its heading, or else its first name that other cards lack. */
function namedCards(starts: number[], { page, read }: PageAnalysis): Card[] {
  const lines = distinct(starts).sort((a, b) => a - b);
  const spans = lines.map((from, at) => ({
    from,
    to: Math.min(from + LONGEST_CARD, lines[at + 1] ?? Infinity),
  }));
  const openingOf = ({ from, to }: Span): string[] => page.lines.slice(from, Math.min(to, from + NAME_REACH));
  const holders = groupBy(spans, (span) => distinct(openingOf(span)));
  const headed = new Set(page.headings.map(({ line }) => line));
  const captions = new Set(page.imageAlts);
  return spans.flatMap((span) => {
    const opening = openingOf(span);
    const texts = opening.filter((text) => (holders.get(text)?.length ?? 0) < 3);
    const names = texts.map(shownName).filter((text) => asName(text, read));
    const name =
      texts.find((text) => captions.has(text)) ??
      opening.find((_, at) => headed.has(span.from + at)) ??
      names.slice(0, 2).find((text) => read(text).namesBusiness) ??
      names[0];
    return name && name.length <= LONGEST_NAME ? [{ ...span, name: shownName(name) }] : [];
  });
}

/** A guide's picks: headings of one level under one parent. */
export function headedCards(seen: PageAnalysis): Card[] {
  const { page, read } = seen;
  const footer = new Set(page.footerLines);
  const headings = page.headings.filter(({ line }) => !footer.has(line)).slice(0, HEADINGS_READ);
  const open: typeof headings = [];
  const runs = groupBy(headings, (heading) => {
    while ((open.at(-1)?.level ?? 0) >= heading.level) open.pop();
    open.push(heading);
    return [`${heading.level} ${open.at(-2)?.text ?? ''}`];
  });
  return [...runs].flatMap(([key, run]) => {
    const [level, parent] = [Number(key[0]), read(key.slice(2))];
    const isRanked = run.every(({ text }) => /^\d{1,3}\s/.test(text));
    const cards = run.flatMap(({ line }) => {
      const name = shownName((page.lines[line] ?? '').replace(isRanked ? /^\d+/ : '', ''));
      const next = headings.find((other) => other.line > line && other.level <= level);
      const to = Math.min(line + LONGEST_CARD, next?.line ?? Infinity);
      return mayNameLodging(name, read) ? [{ name, from: line, to }] : [];
    });
    // The second level under "Hotels in Dubai" is the page's own sections.
    const isUnderLodgings = level > 2 && parent.has('plural') && !parent.has('index');
    return (isUnderLodgings && cards.length >= Math.max(3, 0.75 * run.length)) || isSeries(cards, seen)
      ? cards
      : [];
  });
}

/** A name with a lodging word may be longer than others: "La Casa Inn & Suites by Pine Airport North". */
export function mayNameLodging(text: string, read: PhraseReader): boolean {
  const phrase = read(text);
  const isProse = /(?: \p{Ll}+){2}|[:?？!]|\d,\d{3}/u.test(text.replace(PARTICLES, ''));
  if (text.length > LONGEST_NAME || isProse || isCommonplace(phrase) || isCollective(phrase)) return false;
  if (phrase.namesBusiness) return !phrase.has('index');
  return asName(text, read) !== null && !phrase.has('pageName', 'index', 'market', 'business');
}

/** Boxes that follow one another, each opening with a name, where nothing else marks the list up. */
export function boxedCards(seen: PageAnalysis): Card[] {
  const { page, read } = seen;
  const boxes = page.items.filter(({ from, to }) => to - from >= 3 && to - from <= LONGEST_CARD);
  // Items are listed as they close, so of those that start on one line the outermost stays.
  const byStart = new Map(boxes.map((box) => [box.from, box]));
  const runEndingAt = new Map<number, Span[]>();
  for (const box of [...byStart.values()].sort((a, b) => a.from - b.from)) {
    const run = runEndingAt.get(box.from) ?? [];
    run.push(box);
    runEndingAt.delete(box.from);
    runEndingAt.set(box.to, run);
  }
  return [...runEndingAt.values()].flatMap((run) => {
    const cards = run
      .map((box) => ({ ...box, name: shownName(page.lines[box.from] ?? '') }))
      .filter(({ name }) => mayNameLodging(name, read));
    return cards.length >= 2 && isSeries(cards, seen) ? cards : [];
  });
}
