import { primaryCode } from './languages.ts';

/** The code of the language that `text` is in, or `und`. What the page declares only settles doubt. */
export function detectLanguage(text: string, declared = ''): string {
  const sample = text.slice(0, 2000);
  if (/[ぁ-ヿ]/.test(sample)) return 'ja';
  if (/[ğış]/.test(sample)) return 'tr';
  return /\b(the|and|of)\b/.test(sample) ? 'en' : primaryCode(declared) || 'und';
}
