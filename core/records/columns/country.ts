import { present, ranked } from '../../lists.ts';
import { ADDRESS_SHAPES, SCRIPTS } from '../../page/country-clues.ts';
import { countryNamed, endingCountry } from '../../page/country.ts';
import { countryOfNumber } from '../../page/phones/read-number.ts';
import { sampleOf, type Row } from '../formats/table.ts';

const SAMPLE_ROWS = 200;
const PLAIN_SHARE = 0.75;

/** The country that a file's rows point to, by dialling codes, domains, addresses and script. Null unless it is plain. */
export function plainCountry(rows: Pick<Row, 'cells'>[]): string | null {
  const sample = sampleOf(rows, SAMPLE_ROWS);
  const votes = sample.flatMap(({ cells }) => cluesIn(cells.filter(Boolean)));
  const [country = null, count = 0] = ranked(votes.map((vote) => [vote, 1]))[0] ?? [];
  return count >= PLAIN_SHARE * votes.length && count >= sample.length / 20 ? country : null;
}

function cluesIn(cells: string[]): string[] {
  const text = cells.join(', ').slice(0, 1000);
  const dialled = /\+\d[\d ().-]{7,18}\d/.exec(text)?.[0];
  const domain = /(?:https?:\/\/|www\.)([\w.-]+)|(?:^|, )([a-z\d.-]+\.[a-z]{2})(?=[/,]|$)/.exec(text);
  const ending = domain && endingCountry(`http://${domain[1] ?? domain[2]}`);
  return present([
    dialled && countryOfNumber(dialled),
    ending && countryNamed(ending),
    // Two letters are more often a state or a province.
    ...cells.map((cell) => (cell.length > 2 && cell.length < 25 ? countryNamed(cell) : null)),
    ...[ADDRESS_SHAPES, SCRIPTS].map((clues) => clues.find(([, sign]) => text.search(sign) >= 0)?.[0]),
  ]);
}
