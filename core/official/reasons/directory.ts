import type { Wording } from './wording.ts';

export const directoryWording = {} satisfies Wording;
