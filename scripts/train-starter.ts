// Trains the weights that Noren ships with. Run it again after adding or changing a signal.
import { writeFileSync } from 'node:fs';
import { readSample } from '../bench/pages/sample.ts';
import { trainOn } from '../bench/pages/train.ts';

const FILE = 'core/verdict/weights/starter.json';
const sample = readSample();
writeFileSync(new URL(`../${FILE}`, import.meta.url), `${JSON.stringify(trainOn(sample), null, 1)}\n`);
console.log(`Trained ${FILE} on ${sample.length} pages.`);
