import { foldWidth } from '../../page/fold.ts';
import { faxMarkAfter, meansFaxOnly } from '../../page/phones/labels.ts';
import { foldPhoneText } from '../../page/phones/read-number.ts';
import { scanLine } from '../../page/phones/scan.ts';
import { parseTypedUrl } from '../../page/url.ts';

/** The voice numbers in free-text fields, each of which may hold several. */
export function phonesIn(fields: (string | undefined)[], country: string | null): string[] {
  return [
    ...new Set(
      fields.flatMap((field) =>
        (field ?? '').split(/[\r\n]+/).flatMap((line) => voiceNumbers(foldPhoneText(line), country)),
      ),
    ),
  ];
}

function voiceNumbers(line: string, country: string | null): string[] {
  let readTo = 0;
  return scanLine(line, [country], true).flatMap(({ number, start, end }) => {
    const [label, mark] = [line.slice(readTo, start), faxMarkAfter(line.slice(end))];
    readTo = end + mark.length;
    return mark || meansFaxOnly(label) ? [] : number;
  });
}

/** The first web address in a free-text field. It may lack its scheme. */
export function websiteIn(field: string | undefined): string | null {
  const words = foldWidth(field ?? '').split(
    /[;,|](?=\s|https?:|www\.)|[\s、。「」【】]+|[("'[<](?=https?:|www\.)/i,
  );
  return words.map((word) => parseTypedUrl(withoutTail(word))).find(Boolean) ?? null;
}

/** `inn.example(Japanese only)`, `inn.example;other.example` and `inn.example/']` all end at the address. */
const withoutTail = (word: string): string =>
  word
    .replace(/^((?:https?:\/\/)?[^/;,(]*)[;,(].*/i, '$1')
    .replace(/\(\P{ASCII}.*|['"\]]+$|\)$(?<=^[^(]*)/u, '');
