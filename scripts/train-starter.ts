// Trains the model that Noren ships with. Run it again after adding or changing a signal.
import { writeFileSync } from 'node:fs';
import { readSample, trainOn } from '../bench/pages/sample.ts';

const sample = readSample();
const file = new URL('../core/verdict/page/starter-model.json', import.meta.url);
writeFileSync(file, `${JSON.stringify(trainOn(sample), null, 2)}\n`);
console.log(`Trained core/verdict/page/starter-model.json on ${sample.length} pages.`);
