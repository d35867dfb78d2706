// Fits the matcher's weights. Run it again after adding or changing a clue.
import { writeFileSync } from 'node:fs';
import { fitWeights } from '../bench/records/fit.ts';
import { overturePairs, parisPairs } from '../bench/records/pairs.ts';

const pairs = [...(await parisPairs()), ...overturePairs()];
const file = new URL('../core/identity/weights.json', import.meta.url);
writeFileSync(file, `${JSON.stringify(fitWeights(pairs), null, 2)}\n`);
console.log(`Fitted core/identity/weights.json on ${pairs.length} pairs.`);
