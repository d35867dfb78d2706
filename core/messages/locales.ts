// Written by `npm run generate`. Do not edit.
export const LOCALES = ['en', 'ja', 'tr'] as const;
export type Locale = (typeof LOCALES)[number];
