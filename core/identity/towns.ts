import { foldToAscii, foldWidth } from '../page/fold.ts';

const WORDS = String.raw`\p{Lu}[\p{L}'.-]+(?: \p{L}[\p{L}'-]+){0,3}`;

/** Where addresses put the town. The first shape that fits wins. */
const SHAPES = [
  // 北海道虻田郡倶知安町, 云南省大理市
  /^[^\p{sc=Han}]*(?:北海道|東京都|京都府|大阪府|\p{sc=Han}{2,3}[県省])?\s*(?:[^\s市区]{1,5}郡)?\s*([^\s\d]{1,7}?[市区町村县縣]{1,2})/u,
  /(?:^|\s)([가-힣]{1,6}(?<!자치|광역|특별)[시군])\s/u,
  // Bodrum/Muğla
  /(\p{Lu}\p{L}{2,}) ?\/ ?\p{Lu}\p{L}{2,}[^/]*$/u,
  // No:12, Bodrum 48400 Muğla; No:12 Bodrum Muğla: the district, then the province
  /\bNo[:. ]+\d[\w/]*,? (\p{Lu}\p{L}{2,})(?: \d{5})? \p{Lu}\p{L}+$/u,
  // 79822 Titisee-Neustadt
  new RegExp(String.raw`(?:.[\s,]|\D-)\d{4,5}(?:-\d{3})?,? (${WORDS})`, 'u'),
  // Stowe, VT 05672; Ambleside LA22 9BT; Yukishiro, Hokkaido 044-0099
  new RegExp(
    String.raw`, (${WORDS}?)(?:,? (?:[A-Z]{2,3},? \d{4,5}|[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2})|, \p{L}+ \d{3}-\d{4})`,
    'u',
  ),
  /(\p{Lu}\p{L}+)-(?:cho|shi|machi|mura)\b/u,
  // 12 High Street, Keswick, Cumbria
  new RegExp(String.raw`^\d[^,]*\p{L}[^,]*, (${WORDS})(?:,[^\d]*| \d{4,5}\b.*)?$`, 'u'),
  // Kale Cad. No:4, Akyalı
  new RegExp(String.raw`\p{L}.*\d\w?,? (${WORDS})(?:,[^\d]*)?$`, 'u'),
];

export function townOf(address: string): string | null {
  const text = foldWidth(address);
  for (const shape of SHAPES) {
    const town = shape.exec(text)?.[1];
    if (town) return town;
  }
  return null;
}

/** A name and its town, as someone would type them into a search box. Never the street. */
export function nameWithTown(name: string, address: string | null): string {
  const town = address && townOf(address);
  return town && !name.includes(town) ? `${name} ${town}` : name;
}

/** Tells whether a text or an address names one of the towns. 倶知安 stands for 倶知安町. */
export function townFinder(towns: string[]): (text: string) => boolean {
  if (towns.length === 0) return () => false;
  const patterns = towns.map((town) => {
    const stem = foldToAscii(town).replace(/(?<=..)[市区町村]$| (town|city|village)$/, '');
    const pattern =
      stem
        .split(/[^\p{L}\p{N}]+/u)
        .filter(Boolean)
        .join('.?') || '(?!)';
    return /^[a-z]/.test(stem) ? `(?<![a-z])${pattern}(?![a-z])` : pattern;
  });
  const anyTown = new RegExp(patterns.join('|'), 'u');
  return (text) => anyTown.test(foldToAscii(text));
}
