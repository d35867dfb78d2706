import { isAscii } from 'node:buffer';
import { readdirSync, readFileSync } from 'node:fs';
import iconv from 'iconv-lite';
import { detect } from 'jschardet';
import robotsParser from 'robots-parser';
import { printTable } from '../companion/cli/common/output.ts';
import { parseRobots, robotsMatcher } from '../companion/net/robots.ts';
import { decodeText } from '../companion/decode.ts';
import { dataPath, readDataLines } from './data.ts';

interface RobotsCase {
  name: string;
  robots: string;
  robotsBase64?: string;
  agent: string;
  url: string;
  allowed: boolean;
  googleSpecific?: boolean;
}

interface Outcome {
  name: string;
  noren: boolean;
  /** The library that Noren builds on, used as it comes. */
  library: boolean;
}

/** These expect no match where RFC 9309, which normalises escapes, finds one. */
const BEFORE_THE_RFC = ['non-ascii-paths/2/2', 'non-ascii-paths/3/2', 'non-ascii-paths/4/1'];

/** Noren reads valid UTF-8 as UTF-8 whatever the page declares, so that a mislabelled page stays readable. */
const DELIBERATE: Record<string, string> = {
  'test-yahoo-jp.dat/1': 'it declares EUC-JP, but its bytes are UTF-8',
};

function robotsOutcomes(): Outcome[] {
  return readDataLines<RobotsCase>('robots', 'cases.jsonl')
    .filter(({ name, googleSpecific }) => !googleSpecific && !BEFORE_THE_RFC.includes(name))
    .map(({ name, robots, robotsBase64, agent, url, allowed }) => {
      const bytes = robotsBase64 ? Buffer.from(robotsBase64, 'base64') : Buffer.from(robots);
      const library =
        robotsParser(new URL('/robots.txt', url).href, robots).isAllowed(url, agent) === allowed;
      return { name, noren: robotsMatcher(parseRobots(bytes, agent))(url) === allowed, library };
    });
}

/** A case passes when its text comes out right. */
function encodingOutcome(name: string, bytes: Buffer, label: string): Outcome {
  const textIn = (encoding: string): string | null =>
    iconv.encodingExists(encoding) ? iconv.decode(bytes, encoding) : null;
  const expected = textIn(label) ?? new TextDecoder(label).decode(bytes);
  return {
    name,
    noren: decodeText(bytes) === expected,
    library: textIn(detect(bytes).encoding ?? '') === expected,
  };
}

/** Most cases are plain ASCII, which reads the same in any encoding, so letters that differ are added. */
const withSample = (bytes: Buffer, label: string): Buffer =>
  !isAscii(bytes)
    ? bytes
    : Buffer.concat([
        bytes,
        iconv.encode(
          ' Notre hôtel est très près de la plage, à côté du château. Les chambres sont déjà prêtes.',
          label,
        ),
      ]);

function declarationOutcomes(): Outcome[] {
  return readdirSync(dataPath('encodings', 'html5lib')).flatMap((file) => {
    const text = readFileSync(dataPath('encodings', 'html5lib', file), 'latin1');
    return [...text.matchAll(/#data\n([^]*?)\n?#encoding\n(\S+)/g)].map(([, data = '', label = ''], at) =>
      encodingOutcome(`${file}/${at + 1}`, withSample(Buffer.from(data, 'latin1'), label), label),
    );
  });
}

function detectionOutcomes(): Outcome[] {
  const rows = readFileSync(dataPath('encodings', 'expected.tsv'), 'utf8').trim().split('\n').slice(1);
  return rows.map((row) => {
    const [file = '', label = ''] = row.split('\t');
    return encodingOutcome(file, readFileSync(dataPath('encodings', file)), label);
  });
}

const sets = Object.entries({
  'robots.txt (Google, standard cases)': robotsOutcomes(),
  'declared encodings (html5lib)': declarationOutcomes(),
  'real files (chardet)': detectionOutcomes(),
});
const passes = (outcomes: Outcome[], who: 'noren' | 'library'): number =>
  outcomes.filter((outcome) => outcome[who]).length;
await printTable([
  ['set', 'cases', 'Noren', 'library alone'],
  ...sets.map(([name, outcomes]) => [
    name,
    outcomes.length,
    passes(outcomes, 'noren'),
    passes(outcomes, 'library'),
  ]),
]);
for (const { name } of sets.flatMap(([, outcomes]) => outcomes.filter(({ noren }) => !noren))) {
  console.log(DELIBERATE[name] ? `differs on purpose: ${name}: ${DELIBERATE[name]}` : `failed: ${name}`);
  if (!DELIBERATE[name]) process.exitCode = 1;
}
