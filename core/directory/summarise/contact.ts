import type { FoundPhone } from '../../page/phones/phones.ts';
import type { PageAnalysis } from '../../verdict/analysis/analyse-page.ts';
import type { Judgement } from '../../verdict/page/judge.ts';

const MOST_PHONES = 5;

/** The numbers and address that a page gives outside its rows. */
export function contactOf(
  { page, addresses: printed }: PageAnalysis,
  judgement: Judgement,
  phones: FoundPhone[],
  rowLines: Set<number>,
  tier: number,
): { phones: string[]; footerPhones: string[]; address: string | null } {
  const free = phones.filter(({ lines }) => lines.length === 0 || lines.some((line) => !rowLines.has(line)));
  const isInFooter = ({ lines }: FoundPhone): boolean =>
    lines.length > 0 && lines.every((line) => page.footerLines.includes(line));
  const numbers = (found: FoundPhone[]): string[] => found.slice(0, MOST_PHONES).map(({ number }) => number);
  const needsAddress = judgement.name === null && tier < 2 && rowLines.size === 0;
  const addresses = needsAddress ? printed.filter(({ line }) => line < 300) : [];
  const address = judgement.address ?? (addresses.length === 1 ? (addresses[0]?.text ?? null) : null);
  return {
    phones:
      free.length > 2 * MOST_PHONES
        ? numbers(free.filter(({ number }) => number === judgement.ownPhones[0]))
        : numbers(free),
    footerPhones: numbers(free.filter(isInFooter)),
    address:
      address && judgement.name && address.startsWith(`${judgement.name} `)
        ? address.slice(judgement.name.length + 1)
        : address,
  };
}
