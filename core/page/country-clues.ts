/** Endings that are sold worldwide and say nothing of where a business is. */
export const GENERIC_ENDINGS = new Set('ai cc co eu fm gg io la ly me nu sh so tk to tv ws'.split(' '));

const JAPANESE_PREFECTURES =
  'Hokkaid[oō]|Aomori|Iwate|Miyagi|Akita|Yamagata|Fukushima|Ibaraki|Tochigi|Gunma|Saitama|Chiba|Tokyo|Kanagawa|Niigata|Toyama|Ishikawa|Fukui|Yamanashi|Nagano|Gifu|Shizuoka|Aichi|Mie|Shiga|Kyoto|Osaka|Hyogo|Nara|Wakayama|Tottori|Shimane|Okayama|Hiroshima|Yamaguchi|Tokushima|Kagawa|Ehime|Kochi|Fukuoka|Saga|Nagasaki|Kumamoto|Oita|Miyazaki|Kagoshima|Okinawa';
const US_STATES =
  'A[LKZR]|C[AOT]|D[EC]|FL|GA|HI|I[DLNA]|K[SY]|LA|M[EDAINSOT]|N[EVHJMYCD]|O[HKR]|PA|RI|S[CD]|T[NX]|UT|V[TA]|W[AVIY]|Alabama|Alaska|Arizona|Arkansas|California|Colorado|Connecticut|Delaware|Florida|Georgia|Hawaii|Idaho|Illinois|Indiana|Iowa|Kansas|Kentucky|Louisiana|Maine|Maryland|Massachusetts|Michigan|Minnesota|Mississippi|Missouri|Montana|Nebraska|Nevada|Hampshire|Jersey|New Mexico|York|Carolina|Dakota|Ohio|Oklahoma|Oregon|Pennsylvania|Island|Tennessee|Texas|Utah|Vermont|Virginia|Washington|Wisconsin|Wyoming';

/** Shapes of a postal address that one country alone uses. */
export const ADDRESS_SHAPES: [country: string, shape: RegExp][] = [
  ['JP', /〒|(?:北海道|東京都|京都府|大阪府|[一-龥]県)[一-龥ぁ-ヶ]{1,8}[市郡区町村]/],
  ['JP', new RegExp(`\\b(?:${JAPANESE_PREFECTURES})\\b|[a-z]-(?:cho|machi|gun|shi|ku|ken)\\b`)],
  [
    'TR',
    /\b(?:Mah|Cad|Sok|Mh|Cd|Sk)\.|\b(?:Mahallesi|Caddesi|Bulvarı|Mevkii)|Muğla|İstanbul|İzmir|Nevşehir|Antalya/,
  ],
  ['US', new RegExp(`\\b(?:${US_STATES})[,.]? \\d{5}\\b`)],
  ['CA', /\b[ABCEGHJ-NPRSTVXY]\d[A-Z] ?\d[A-Z]\d\b/],
  ['GB', /\b[A-Z]{1,2}\d[A-Z\d]? \d[ABD-HJLNP-UW-Z]{2}\b/],
  ['AU', /\b(?:NSW|VIC|QLD|TAS|ACT|NT|SA|WA),? \d{4}\b/],
  ['BR', /\bCEP:? ?\d{2}\.?\d{3}|\b\d{5}-\d{3}\b(?!-)/],
  ['PT', /\b\d{4}-\d{3},? [A-Z][a-zé]/],
  ['NL', /\b\d{4} ?(?!AM|PM|BC|AD)[A-Z]{2},? [A-Z][a-z]/],
  ['DE', /\bD-\d{5}\b|(?:stra(?:ß|ss)e|[sS]tr\.|weg|platz) \d+\w?\W{1,3}\d{5} /],
  ['AT', /\bA-\d{4} [A-Z]/],
  ['CH', /\bCH-\d{4} [A-Z]/],
  ['FR', /\b(?:[Rr]ue|[Cc]hemin|[Qq]uai|[Ii]mpasse|[Aa]llée) .{3,50}\b\d{5} /],
  ['IT', /\b(?:Via|Viale|Piazza|Corso) .{3,50}\b\d{5} /],
  ['ES', /\b(?:Calle|Carrer|Avda\.|C\/) ?.{3,50}\b\d{5} /],
  ['TW', /[臺台][北中南東灣][市縣]|[一-龥]縣[一-龥]{1,4}[鄉鎮市]/],
  ['CN', /[一-龥]省[一-龥]{1,8}[市州]|北京市|上海市|ICP备/],
];

/** Letters that tie a page to one country when they make up much of its text. */
export const SCRIPTS: [country: string, letters: RegExp][] = [
  ['JP', /[ぁ-ヶｦ-ﾝ]|電話番号|旅館|予約/g],
  ['KR', /[가-힣]/g],
  ['TH', /[ก-๛]/g],
  ['GR', /[α-ω]/g],
  ['IL', /[א-ת]/g],
  ['TR', /[ığşİĞŞ]|\b(?:[Oo]tel|[Pp]ansiyon|[Ff]aks|[Aa]dres|[Rr]ezervasyon)\b/g],
  ['VN', /[ơưạảấầệịọộ]/g],
  ['PL', /[łżźńś]/g],
  ['CZ', /[řůě]/g],
  ['CN', /[们电话这订预间务]/g],
];

/** Little words that give away a language whose page does not declare it. */
export const LANGUAGE_WORDS: [country: string, words: RegExp][] = [
  ['US', /\b(?:the|and|our|with)\b/g],
  ['DE', /\b(?:und|der|mit|Zimmer)\b/g],
  ['FR', /\b(?:les|et|vous|chambres)\b/g],
  ['ES', /\b(?:los|las|y|habitaciones)\b/g],
  ['IT', /\b(?:della|di|il|camere)\b/g],
  ['PT', /\b(?:uma|com|não|quartos)\b/g],
];

/** Names that `Intl.DisplayNames` does not give. */
export const OTHER_COUNTRY_NAMES: Record<string, string> = {
  turkey: 'TR',
  usa: 'US',
  uk: 'GB',
  england: 'GB',
  scotland: 'GB',
  wales: 'GB',
  korea: 'KR',
  'czech republic': 'CZ',
  'hong kong': 'HK',
};
