import { foldToAscii } from '../../../core/page/fold.ts';

/**
 * What a table's headings are called, folded to lower case without accents. The first match wins, so
 * "E-mail address" and "Fax number" are set aside, and "Web adresi" is a website before it is an address.
 */
const HEADINGS = [
  [
    'ignored',
    /mail|e-?posta|メール|^(fax|faks|ファックス)|contact (name|person)|担当|代表者|yetkili|カナ|かな|郵便/,
  ],
  [
    'website',
    /url|web|^(site|link|hp|www)$|home ?page|internet|sitesi|ホームページ|サイト|ウェブ|公式|网址|網址|网站|홈페이지/,
  ],
  ['phone', /\btel|phone|mobile|\b(gsm|cep)\b|電話|携帯|連絡先|电话|전화/],
  ['lat', /^(lat|latitude|enlem|緯度)$/],
  ['lon', /^(lon|lng|long|longitude|boylam|経度)$/],
  ['address', /add?res|direccion|indirizzo|endereco|morada|anschrift|住所|所在地|地址|주소/],
  [
    'name',
    /name|^(nom|nombre|nome|ad|isim|unvan|tesis|otel|hotel|title|lodging|member|establishment|property)$|\b(adi|ismi|unvani)$|名$|名称|名稱|名前|屋号|施設$|이름|상호/,
  ],
] as const;

export type Column = Exclude<(typeof HEADINGS)[number][0], 'ignored'>;

const LONGEST_HEADING = 30;

export function columnOf(heading: string): Column | null {
  const folded = foldToAscii(heading)
    .replaceAll('_', ' ')
    .replace(/\(.*\)|[:*]/g, '')
    .trim();
  // An address or a number is data, whatever words it holds.
  if (folded.length > LONGEST_HEADING || /^#|\w\.\w{2}|:\/\/|\d{3}/.test(heading)) return null;
  const [column = 'ignored'] = HEADINGS.find(([, pattern]) => pattern.test(folded)) ?? [];
  return column === 'ignored' ? null : column;
}
