import { asName, isDescription, NUMBERING } from '../../verdict/analysis/written-names.ts';
import { foldWidth } from '../../page/fold.ts';
import type { Page } from '../../protocol/page.ts';
import type { Phrase, PhraseReader } from '../../profiles/vocabulary.ts';
import { groupBy } from '../../lists.ts';

const FIELD_BREAK =
  /\t|\s*[|｜／…—–【】「」『』]\s*|\s[-/·:]\s|[:：(（,、]\s*|\s*(?=〒|☎|℡|(?<![a-z])(?:tel|phone|telefon)(?![a-z])|電話|\+?\d[\d ()-]{8})|\s(?=北海道|東京都|\p{sc=Han}{2,3}[県府郡]|\p{sc=Han}{1,4}[市町村]\S*\d|\S+ (?:mah|mh)(?:allesi|\.)|\d{1,5} [a-z]+ (?:st|street|rd|road|ave|avenue)\b)/iu;
const CELL_BREAK = /[\t|｜／【】:：]| [-/·] /;
const PRINTED_URL = /https?:\/\/[!-~]+/g;
const LINES_READ = 2500;

/** Reads the name that a line of a list starts an entry with, if it has one. */
export function nameReader(
  page: Page,
  addressAt: Map<number, string>,
  read: PhraseReader,
): (line: number) => Phrase | null {
  const linkTexts = groupBy(page.links, ({ line }) => [line]);
  const fieldsOf = (line: string): string[] =>
    line.length > 400
      ? []
      : line.replace(NUMBERING, '').replace(PRINTED_URL, '').split(FIELD_BREAK).slice(0, 8);
  // A category, an area or a button recurs down a list, and a name does not.
  let repeats: Map<string, string[]> | undefined;
  const recurs = (field: string): boolean => {
    repeats ??= groupBy(
      page.lines.slice(0, LINES_READ).flatMap((line) => line.split(CELL_BREAK)),
      (each) => [each.trim()],
    );
    return (repeats.get(field.trim())?.length ?? 0) >= 3;
  };
  const names = new Map<number, Phrase | null>();
  const nameOn = (at: number): Phrase | null => {
    const line = page.lines[at] ?? '';
    const linked = (linkTexts.get(at) ?? []).map(({ text }) => text).filter((text) => line.includes(text));
    const isLabelled = /^(?:名称|施設名|宿名|name|tesis adı|adı)\s*[:：\t]/i.test(line);
    if (!isLabelled && read(line).startsWith('field') && !read(fieldsOf(line)[0] ?? '').namesBusiness)
      return null;
    const found = [...linked.flatMap((text) => fieldsOf(text).slice(0, 2)), ...fieldsOf(line)].flatMap(
      (field) => {
        const name = asName(field, read);
        const isInAddress = !line.startsWith(field) && addressAt.get(at)?.includes(foldWidth(field).trim());
        return name && (name.namesBusiness || !(isInAddress || recurs(field))) ? [name] : [];
      },
    );
    const [first] = found;
    const named = found.slice(0, 3).find((name) => name.namesBusiness && !isDescription(name));
    return first?.has('business') ? first : (named ?? first ?? null);
  };
  return (at) => {
    if (!names.has(at)) names.set(at, nameOn(at));
    return names.get(at) ?? null;
  };
}
