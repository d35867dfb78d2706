export type Locale = 'en' | 'ja' | 'tr';

/** Sentences by reason code. `{name}` stands for the reason's value of that name. */
export type Wording = Record<string, Record<Locale, string>>;
