import { foldWidth } from '../page/fold.ts';
import { foldWords } from '../profiles/word-finder.ts';

export interface FoundAddress {
  /** As printed, without its label, a Japanese postal code or a phone after it. */
  text: string;
  postalCode: string | null;
  line: number;
}

const LONGEST_LINE = 400;

const label =
  /(?:^|[\s|/])(?:住\s?所|所在地|地址|주소|(?:address|adres|adresse|anschrift|direcci[oó]n|indirizzo|endere[cç]o|morada)(?=\s*[:\t]))\s*:?\s*/i;
const nextField =
  /\s*(?:[|｜•·\t]|\s[/／]\s|[(【]?(?:\b(?:tel|telefon\w*|tel[eé]\w+|phone|ph|fax|faks|gsm|e-?mail|e-posta|cep|bizi ara\S+|rezervasyon|[tp](?=[:.] ?[+(\d]))(?![a-z])|お?電話|お問い?合|电话|전화|☎|📞)|\+\d|\(?\b0\d{2,4}\)?[ -]\d{2,4}[ -]\d{2,4}|©).*$/iu;

const japanesePostalCode = /〒\s*(\d{3})-?(\d{4})|(?<![\d-])(\d{3})-(\d{4})(?![\d-])/;
const place = '[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}ー]';
const japanese = new RegExp(
  `(?:(?:北海道|東京都|京都府|大阪府|(?:神奈川|和歌山|鹿児島|\\p{sc=Han}{2})県) ?${place}{1,8}?|\\p{sc=Han}{1,5}郡${place}{1,6}?|(?<!${place})[\\p{sc=Han}\\p{sc=Katakana}]{1,5}?)[市区町村] ?${place}{0,16} ?` +
    '(?:\\d+(?:(?:条(?:通り?)?[東西南北]?|線[東西南北]?|丁目|番町|番地?の?|号)(?:-(?=\\d))?|(?:地割|番耕地)(?:字?\\p{sc=Han}{1,6}(?=\\d)|-(?=\\d))?|-|の(?=\\d)))*(?:\\d+|(?<=丁目|番地|番|号|地割))(?![\\d,.:]*[年月日分時円名軒件室人泊位選kmつヶか%])',
  'u',
);
const chinese = /\p{sc=Han}{2,8}[省市縣县]\p{sc=Han}{2,20}\d[\d\p{sc=Han}-]{0,12}[号號]/u;
const korean = /[가-힣]+[시도군] [가-힣\d ]{2,30}[로길동리] ?\d+(?:-\d+)?/;
const turkish =
  /(?:(?<=^|[:,|–-] ?)(?:(?!\S*(?:tel|TEL|siyon|SİYON|Apart|Inn|Kona|Han |Evi))\p{Lu}[\p{L}.]* ){1,2})?(?<!\p{L})[\p{Lu}\d][\p{L}\d.]* (?:Mah(?:allesi)?|Mh|Cad(?:desi)?|Cd|Sok(?:ak|ağı)?|Sk|Bulvarı|Blv|Mevkii|Köyü)(?!\p{L}).{0,70}?(?:\bNo\b|\d).*/u;
const numberFirst =
  /\b\d{1,5}[a-z]?,? (?:(?:[\p{Lu}\d][\p{L}\d.'-]* ){1,4}(?:Street|St|Road|Rd|Avenue|Ave|Boulevard|Blvd|Drive|Dr|Lane|Ln|Way|Highway|Hwy|Place|Square|Parkway|Freeway|Pike|Trail|Terrace)\b|(?:[Rr]ue|[Aa]venue|[Bb]oulevard|[Cc]hemin|[Rr]oute|[Qq]uai|[Pp]lace|[Ii]mpasse|[Aa]llée) (?:d|\p{Lu})).*/u;
const streetFirst =
  /(?:\b(?:Via|Viale|Piazza|Corso|Località|Calle|C\/|Avenida|Avda\.|Av\.|Plaza|Paseo|Carretera|Rua|Estrada|Travessa|Praça|ul\.) [\p{L}.' ]{3,40},? (?:n[º°.]* ?)?|(?:\p{Lu}[\p{L}-]* )?(?<!\p{L})\p{Lu}[\p{L}-]*(?:stra(?:ß|ss)e|str\.|weg|gasse|platz|allee|straat) |\p{Lu}[\p{L}-]+ (?:Stra(?:ß|ss)e|Str\.|Weg) )\d{1,4}\b.*/u;
const northAmerican =
  /\b\d{1,5} [A-Z\d][\w .'-]{3,40}, [A-Z][A-Za-z .]{2,25},? (?:[A-Z]{2}|[A-Z][a-z]+(?: [A-Z][a-z]+)?),? \d{5}\b/;
const romanisedJapanese =
  /\b\d[\d-]*,? [A-Z][\w ,-]{3,70}(?:-(?:cho|shi|ku|gun|machi|mura)\b|, Hokkaido|, Japan).*/;

/** Each shape with a quick test that most lines fail. */
const shapes: [quick: RegExp, full: RegExp][] = [
  [/[号號]/, chinese],
  [/[市区町村]/, japanese],
  [/[로길동리] ?\d/, korean],
  [/ (?:Mah|Mh|Cad|Cd|Sok|Sk|Bul|Blv|Mev|Köy)/, turkish],
  [/\d[a-z]?,? [A-Za-z]/, numberFirst],
  [/ \d{5}/, northAmerican],
  [/[a-zß.º°],? \d/, streetFirst],
  [/-(?:cho|shi|ku|gun|machi|mura)|Hokkaido|Japan/, romanisedJapanese],
];

/** "町から車で5" and "2014 Inn Road. All rights reserved" only look like addresses. */
const prose = /を|から|より|まで|[にで]は|[でにはも約]\d|^(?:19|20)\d\d .*(?:rights|©)/i;

const postalCode =
  /\b(?:\d{5}-\d{3}|\d{4}-\d{3}|\d{3}-\d{4}|\d{5}|[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}|[A-Z]\d[A-Z] \d[A-Z]\d)\b/g;

const normalise = (line: string): string => foldWidth(line).replace(/(?<=\d)[‐-―−ー](?=\d)/g, '-');

/** Street addresses, each once, in the order of the lines. */
export function findAddresses(lines: string[], country: string | null = null): FoundAddress[] {
  const found = new Map<string, FoundAddress>();
  lines.forEach((raw, line) => {
    if (raw.length < 6 || raw.length > LONGEST_LINE || !/[\d０-９]|丁目|番地/.test(raw)) return;
    const [before, text, after] = [lines[line - 1] ?? '', normalise(raw), lines[line + 1] ?? ''];
    const address = addressIn(text, before, country);
    if (!address) return;
    const whole = continuesOn(address, text, after) ? `${address}, ${after.replace(nextField, '')}` : address;
    const key = addressKey(whole);
    if (!found.has(key)) found.set(key, { text: whole, postalCode: postalCodeOf(whole, text, before), line });
  });
  return [...found.values()];
}

function addressIn(line: string, before: string, country: string | null): string | null {
  const labelled = label.exec(before.length < 12 ? `${before}\t${line}` : line);
  const text = labelled ? labelled.input.slice(labelled.index + labelled[0].length) : line;
  for (const [quick, full] of shapes) {
    if (
      country &&
      full === (country === 'JP' ? chinese : japanese) &&
      (country === 'JP' || !/[都道府県]/.test(text))
    )
      continue;
    const match = quick.test(text) && full.exec(text);
    // In Latin letters, what stands between the label and the street is part of the address.
    if (match && !prose.test(match[0])) return tidy(labelled && /^[\w\s]/.test(match[0]) ? text : match[0]);
  }
  const rest = labelled ? tidy(text.replace(/^〒\s*[\d-]+\s*/, '')) : null;
  return rest && /\d/.test(rest) && !rest.includes('@') ? rest : null;
}

function tidy(text: string): string | null {
  const address = text.replace(nextField, '').replace(/[\s,.:;–—/(-]+$/, '');
  return address.length >= 5 && address.length <= 130 ? address : null;
}

/** A street on one line often has its postal code and town on the next. */
function continuesOn(address: string, line: string, after: string): boolean {
  const isTownLine = /^(?:(?:[A-Z]{1,2}-)?\d{4,5} \p{Lu}\p{L}|[\p{L} .]+,? [A-Z]{2},? \d{5})/u.test(after);
  return isTownLine && after.length < 50 && line.endsWith(address) && /[a-z]/.test(address);
}

function postalCodeOf(address: string, line: string, before: string): string | null {
  if (/[市区町村]/.test(address)) {
    const match = japanesePostalCode.exec(line) ?? japanesePostalCode.exec(normalise(before.slice(-12)));
    return match ? `${match[1] ?? match[3]}-${match[2] ?? match[4]}` : null;
  }
  return address.slice(6).match(postalCode)?.at(-1) ?? null;
}

const kanjiDigits = '〇一二三四五六七八九';
const fromKanji = (number: string): string =>
  number
    .replace(/^十/, '一十')
    .replace(/十$/, '〇')
    .replace(/./g, (digit) => (digit === '十' ? '' : String(kanjiDigits.indexOf(digit))));

const streetWords =
  /\b(?:mah(?:allesi)?|mh|cad(?:desi)?|cd|sok(?:ak|agi)?|sk|bulvari|blv|no|street|st|road|rd|avenue|ave|av|boulevard|blvd|drive|dr|lane|ln)\b|str(?:asse|aße)?\b/g;

/** One key for the spellings of an address: up to the house number, without prefecture, postal code or street words. */
export function addressKey(address: string): string {
  const text = foldWords(normalise(address));
  if (/[市区町村]/.test(text)) {
    const local = text
      .replace(japanesePostalCode, (code, marked, _, __, ___, at) => (marked || at === 0 ? '' : code))
      .replace(
        /^[\s,]*(?:日本[\s,、]*)?(?:北海道|東京都|京都府|大阪府|.{2,3}県)?\s*(?:[^市区\d]{1,5}郡)?|大?字/g,
        '',
      )
      .replace(/[一二三四五六七八九十]+(?=丁目|条|番|号)/g, fromKanji)
      .replace(/(?<=\d)(?:丁目|地割|番地の?|番|号|の(?=\d))-?/g, '-');
    return local
      .replace(/(?<=\d-?)\s.*$/, '')
      .replace(/[\s,]|-+$/g, '')
      .replace(/-+$/, '');
  }
  // The quarter is often left out of a Turkish address, so the street and the number are its key.
  const turkishStreet =
    /([\p{L}\d]+)\.? (c|s|b|m)(?:ad|d|ok|k|ul|lv|ev|ah|h)\p{L}*[.,\s]*no[\s.:]*(\d+)/u.exec(text);
  if (turkishStreet) return turkishStreet.slice(1).join('');
  const [numbered] = /^.*?\bno\b[\s.:]*\d+|^\d[^,]*[a-z][^,]*|^\d+, [^,]+|^\D+\d+/.exec(text) ?? [text];
  return numbered.replace(streetWords, '').replace(/[^\p{L}\p{N}]+/gu, '');
}
