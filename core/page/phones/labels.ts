// The words around a number that say what it is. They are matched against width-folded text.

const FAX = String.raw`fax|faks|facsimile|belgegeçer|télécopie|ファ(?:ッ)?クス|ファクシミリ|传真|傳真|팩스|факс`;
const VOICE = String.raw`(?<![a-z])(?:t[eé]l(?!efa[xk])|phone|ph\b|call|mobile?|cell|gsm|cep\b|whatsapp|fon\b|tlf|tfno|hotline|toll.?free|santral|sabit|çağrı)|電話|电话|でんわ|携帯|ダイヤル|直通|代表|전화|тел|τηλ|โทร|☎|📞|✆`;

const FAX_WORD = new RegExp(`${FAX}|(?<![a-z])f ?[:.] ?$`, 'i');
const VOICE_WORD = new RegExp(`${VOICE}|(?<![a-z])[tp] ?[:.] ?$`, 'i');
const JOINED = String.raw`[a-zé]*\.?(?:番号)?\s*(?:[/・&+,、(-]|and|ve|und|et|y|e|兼|及び)?\s*(?:tele)?`;
const BOTH = new RegExp(
  `(?:${VOICE})${JOINED}(?:${FAX})|(?:${FAX})${JOINED}(?:${VOICE})|(?:${FAX})\\)? ?(?:兼用|共通|同)`,
  'i',
);
const FAX_AFTER = new RegExp(
  String.raw`^ ?(?:[(\[【] ?(?:${FAX})(?:専用)? ?[)\]】]|(?:${FAX})(?:専用)?$)`,
  'i',
);

/** Words that introduce some other number, however much it looks like a phone. */
const OTHER_NUMBER =
  /(?:(?:予約|登録|注文|会員|受付|口座|許可|法人|管理|確認|認可|届出|商品|整理)(?:番号|no\.?|id)|振替|口座|ゆうちょ(?:銀行)?|記号|普通(?:預金)?|当座|第|〒|[¥$€£₺#№]|(?<![a-z])(?:(?:bank|post|plus)?giro|konto|blz|isbn|issn|iban|vat|abn|siret|siren|cif|nif|cnpj|iva|sku|id|vkn|(?:vergi|belge|sicil|mersis|hesap|sipariş|ruhsat|kimlik|tax|order|invoice|account|licen[cs]e|registration|confirmation|tracking|ref(?:erence)?)(?: ?(?:no|nr|id|number|numarası|code))?|(?:booking|reservation|rezervasyon) (?:id|code|kodu|ref\w*)))[ .:\t]*$/i;
const SERIAL_WORD = /(?:番号|(?<![a-z])(?:no|nr|number|numarası|code|kodu?))[ .:\t]*$/i;
const UNIT_AFTER = /^ ?(?:[号円€₺%件人]|(?:TL|TRY|USD|EUR|JPY|km|yen)\b)/;

export const hasPhoneWord = (text: string): boolean => VOICE_WORD.test(text) || FAX_WORD.test(text);
export const namesOtherNumber = (before: string): boolean => OTHER_NUMBER.test(before);
export const namesSerial = (before: string): boolean => SERIAL_WORD.test(before);
export const startsWithUnit = (after: string): boolean => UNIT_AFTER.test(after);
export const faxMarkAfter = (after: string): string => FAX_AFTER.exec(after)?.[0] ?? '';

/** Whether the last word of the label says fax, and does not share the number with a phone. */
export function meansFaxOnly(label: string): boolean {
  const faxAt = label.search(FAX_WORD);
  if (faxAt < 0 || BOTH.test(label)) return false;
  const rest = label.slice(faxAt + 1);
  return FAX_WORD.test(rest) || !VOICE_WORD.test(rest);
}
