import { present, ranked } from '../../lists.ts';
import { ADDRESS_SHAPES, SCRIPTS } from '../../page/country-clues.ts';
import { countryNamed, endingCountry } from '../../page/country.ts';
import { countryOfNumber } from '../../page/phones/read-number.ts';
import { sampleOf, type Row } from '../formats/table.ts';

const SAMPLE_ROWS = 200;
const PLAIN_SHARE = 0.75;
/** A country that fewer rows point to may be a stray clue. */
const LEAST_ROW_SHARE = 0.05;

/** The country that a file's rows point to, by dialling codes, addresses, script and domains. Null unless it is plain. */
export function plainCountry(rows: Pick<Row, 'cells'>[]): string | null {
  const sample = sampleOf(rows, SAMPLE_ROWS).map(({ cells }) => cells.filter(Boolean));
  const least = sample.length * LEAST_ROW_SHARE;
  const places = present(sample.map(countryOfPlace));
  const votes = [...places, ...present(sample.map(countryOfDomain))];
  const [country = null, count = 0] = tally(votes)[0] ?? [];
  // An Austrian hotel may have a German domain, but not a German address.
  const isMixed = tally(places).some(
    ([other, rowCount]) => other !== country && rowCount > Math.max(1, least),
  );
  return !isMixed && count >= PLAIN_SHARE * votes.length && count >= least ? country : null;
}

const tally = (votes: string[]): [string, number][] => ranked(votes.map((vote) => [vote, 1]));

/** By a row's surest clue. */
function countryOfPlace(cells: string[]): string | undefined {
  // An address in several cells has its usual shape again.
  const text = `${cells.join(' ').slice(0, 1000)} `;
  const dialled = /\+\d[\d ().-]{7,18}\d/.exec(cells.join().slice(0, 1000))?.[0];
  return present([
    dialled && countryOfNumber(dialled),
    // Two letters are more often a state or a province.
    ...cells.map((cell) => (cell.length > 2 && cell.length < 25 ? countryNamed(cell) : null)),
    ...[ADDRESS_SHAPES, SCRIPTS].map((clues) => clues.find(([, sign]) => text.search(sign) >= 0)?.[0]),
  ])[0];
}

function countryOfDomain(cells: string[]): string | null {
  const [host] = present(
    cells.map((cell) => /^(?:https?:\/\/)?([a-z\d.-]+\.[a-z]{2,})(?:\/|$)/.exec(cell)?.[1]),
  );
  return countryNamed((host && endingCountry(`http://${host}`)) || '');
}
