import { generic } from '../generic/generic.ts';
import type { Language } from '../language.ts';

export const turkish: Language = { ...generic, code: 'tr' };
