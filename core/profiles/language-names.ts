import { foldToAscii } from '../page/fold.ts';
import { commaList } from '../protocol/profile.ts';

/** How a site's menu names its other languages. */
const LANGUAGE_NAMES = new Set(
  commaList(
    foldToAscii(`english, en, eng, japanese, ja, jp, korean, ko, kr, chinese, zh, cn, tw, simplified chinese,
    traditional chinese, turkish, tr, german, de, french, fr, spanish, es, italian, it, portuguese, pt, russian, ru,
    dutch, nl, thai, th, arabic, ar, global, international, 日本語, 英語, 英文, 韓国語, 中国語, 한국어, 한글, 中文, 简体中文,
    簡体中文, 繁體中文, 繁体中文, 简体, 繁體, 簡体字, 繁体字, türkçe, ingilizce, deutsch, englisch, français, anglais, español,
    italiano, português, русский, nederlands, polski, čeština, svenska, ελληνικά, ไทย, ภาษาไทย, tiếng việt, العربية`),
  ),
);

/** "English", "English site", "英語サイト", "中文(繁體)". */
export function isLanguageName(text: string): boolean {
  if (text.length > 30) return false;
  const bare = foldToAscii(text).replace(
    /\(.*|\b(?:(?:web)?site|version|page|flag)\b|サイト|ページ|版|はこちら/g,
    '',
  );
  return LANGUAGE_NAMES.has(bare.replace(/^[^\p{L}]+|[^\p{L}\p{M}]+$/gu, ''));
}
