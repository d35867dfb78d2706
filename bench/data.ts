import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** A path inside the public data sets. Ends the process with a plain message when they are absent. */
export function dataPath(...parts: string[]): string {
  const root = process.env.NOREN_DATA;
  const path = resolve(join(root ?? '', ...parts));
  if (root && existsSync(path)) return path;
  const cause = root ? `${path} does not exist` : 'NOREN_DATA is not set';
  console.error(`${cause}. Point NOREN_DATA at the folder of data sets that docs/figures.md lists.`);
  process.exit(1);
}

export function readDataLines<Row>(...parts: string[]): Row[] {
  const lines = readFileSync(dataPath(...parts), 'utf8').split('\n');
  return lines.filter((line) => line.trim()).map((line) => JSON.parse(line) as Row);
}
