/** A script that names its language, or the likeliest of those that share it. */
export const SCRIPTS: [code: string, from: number, to: number, sharedWith?: string][] = [
  ['el', 0x0370, 0x03ff],
  ['ru', 0x0400, 0x052f, 'uk bg sr mk be kk ky mn tg tt'],
  ['hy', 0x0530, 0x058f],
  ['he', 0x0590, 0x05ff, 'yi'],
  ['ar', 0x0600, 0x06ff, 'fa ur ps ku ug'],
  ['hi', 0x0900, 0x097f, 'mr ne'],
  ['bn', 0x0980, 0x09ff],
  ['ta', 0x0b80, 0x0bff],
  ['th', 0x0e00, 0x0e7f],
  ['lo', 0x0e80, 0x0eff],
  ['my', 0x1000, 0x109f],
  ['ka', 0x10a0, 0x10ff],
  ['km', 0x1780, 0x17ff],
  ['ja', 0x3041, 0x30fa],
  ['ja', 0xff66, 0xff9d],
  ['zh', 0x3400, 0x9fff],
  ['ko', 0xac00, 0xd7a3],
];

/** Languages in Latin letters: their commonest words, and the letters or endings that mark any other word. */
export const LATIN_LANGUAGES: [code: string, words: string, marks?: RegExp][] = [
  [
    'en',
    'the and of to in is for with that are on you your our we this from by at it was have has be or as an not will can about home their they which a',
    /(?:ing|tions?|[^aeiou]ly|ness|ght|[^aeiou]ed)$|^(?:th|wh|sh)/,
  ],
  [
    'tr',
    've bir bu için icin ile da de çok cok olarak daha en olan gibi her ne ya veya kadar sonra ise ama var yok değil mi ki tüm yeni göre',
    /[ğış]|(?:lar|ler)(?:[iae]|in|d[ae]n?)$|..(?:[iu]yor|m[ae]kt[ae]dir|[ms]esi|[iu]nd[ae]n?|imiz|iniz)$|[çöü].*[kyz]|[kyz].*ç/,
  ],
  ['az', 'və bir bu üçün ilə da də çox olan', /ə/],
  [
    'de',
    'der die das und ist mit von den zu für auf sie ein eine im nicht wir des dem sich auch bei in',
    /ß|ä|sch|ung$/,
  ],
  [
    'fr',
    'le la les et des du de un une est pour dans que qui sur au avec vous nous pas en à',
    /[èêœ]|eaux?$|ée/,
  ],
  ['es', 'el la los las de y en que del un una para con por es se su al más a', /ñ|ción$/],
  ['it', 'il la di e che per un una con del della in è le gli non sono da nel alla a', /zion[ei]$|[òì]$/],
  ['pt', 'o a os as de e do da em que um uma para com não no na dos por mais', /[ãõ]/],
  ['nl', 'de het een en van is op te dat voor met zijn niet aan je ook wij in', /ij/],
  ['pl', 'i w na z się do nie że jest to od dla oraz', /[ąęłńśźż]/],
  ['ro', 'și şi în de la cu pe un o este pentru din care', /[ățţș]/],
  ['sv', 'och att det som en är på för med av till den har i', /å/],
  ['fi', 'ja on ei että se oli ovat myös tai kun', /ää|ss[aä]$/],
  ['id', 'dan yang di untuk dengan dari ini itu ke tidak pada kami'],
  ['vi', 'và của là có các trong cho với được', /[đơư\u1ea0-\u1ef9]/],
];
