import { generic } from '../generic/generic.ts';
import type { Language } from '../language.ts';

export const english: Language = { ...generic, code: 'en' };
