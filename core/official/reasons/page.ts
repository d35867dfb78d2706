import type { Wording } from './wording.ts';

export const pageWording = {} satisfies Wording;
