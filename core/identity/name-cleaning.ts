import { remember } from '../remember.ts';

const separators =
  /\s*[|｜│•·»«›>＞／【】[\]《》≪≫<＜〜～~―─◆■★☆♪\t]+\s*|\s+[-–—－:]+\s*|-\s+|-{2,}|\s*[–—]\s*|[:：]\s+|：|\s\/\s|(?<=[^ -~])\/|\s*::\s*|(?<=[^ -~])-+(?=[^ -~])/;

/** A spa town or a slogan before the name proper: 山田温泉 白樺旅館, 料理自慢 ペンション ゆき. */
const LEAD_IN =
  /^(?!ホテル|ペンション|旅館|民宿)\S*[\p{sc=Han}ぁ-ん]\S* (?=(?:ホテル|ペンション|旅館|民宿|ロッ[ジヂ]|ゲストハウス|コテージ|温泉宿) ?[^\s(（]|\S{2,}(?:ホテル|ホステル|旅館|ペンション|山荘|ロッ[ジヂ])$)/u;

export const withoutLeadIn = (name: string): string => name.replace(/\s+/g, ' ').replace(LEAD_IN, '');

/** Text around a name that is no part of it. Each pattern is removed in turn. */
const trimmings = [
  /[(（]?(?:の)?(?:公式|オフィシャル)(?:ホームページ|ウェブサイト|webサイト|サイト|ページ|hp)?[)）]?/gi,
  /(?:の?ホームページ)?[へに]ようこそ.*$|^ようこそ[、!！\s]*|のホームページ$|[(（]?(?:官方网站|官方網站|官网|官網)[)）]?/g,
  /(?:の|\s)(?:宿泊予約|宿泊プラン|格安|最安|宿泊記|口コミ|クチコミ|評判|予約|ご予約|料金|詳細|基本情報|施設情報|ご案内|ご紹介|紹介|アクセス|空室|地図|写真).*$|(?:に(?:泊ま|宿泊|行っ)|宿泊(?:記|レポ|体験)).*$/,
  LEAD_IN,
  /^.{5,}の(?:お?宿|温泉宿|旅館|ホテル|民宿) (?=\S{2})|^.{0,40}?\b(?:stay|staying|nights?|weekend) at (?=\S)/i,
  /^(?:(?:herzlich )?willkommen (?:im|in der|in|beim|bei|auf)|welcome to|bienvenue (?:à|au|aux|chez)|bienvenid[oa]s? al?|benvenut[io] (?:alla|al|all'|a)|bem-vindos? (?:ao|à)|review of|review:|book|about|contact)\s+/i,
  /(?:['’]\p{L}{1,3})?\s+ho[şs] ?geldiniz.*$/iu,
  /\b(?:the )?official (?:web ?site|site|home ?page)(?: of| for)?|\s(?:resm[iî] (?:web )?sitesi|site officiel|sito ufficiale|(?:web|sitio|site) oficial|offizielle \w+)/gi,
  /\s(?:reviews?|deals|prices|photos|rooms (?:&|and) rates|fiyatlar[ıi]|yorumlar[ıi]?|(?:online )?rezervasyonu?|(?:online )?booking|incelemesi|deneyimi\p{L}*|bewertungen|opiniones|recensioni|logo|home(?: ?page))(?!\p{L}).*$/iu,
  /\s*[(（][^)）]*[)）]?\s*$|\s\d ?(?:\*|stars?|étoiles|stelle|sterne)(?!\w).*$|\s*\*{2,}s?|[®™]|\s\+?\d[\d -]{8,}.*$/gi,
  /^[\s,.!！、。&"“”'-]+|[\s,!！、。&"“”-]+$|\.$(?<=(?:\p{L}{4}|Inn)\.)/gu,
];

/** A page's title and copyright line are each asked about several times. */
const NAMES_OF_ONE_PAGE = 100;

export const cleanName = remember((text): string => {
  const plain = text.replace(/[Ａ-Ｚａ-ｚ０-９＆\uff66-\uff9f]+/g, (wide) => wide.normalize('NFKC'));
  return trimmings.reduce((name, trimming) => name.replace(trimming, ''), plain.replace(/\s+/g, ' '));
}, NAMES_OF_ONE_PAGE);

/** The parts of a title that might each be a name. */
export function titleParts(title: string): string[] {
  return title
    .slice(0, 300)
    .split(separators)
    .flatMap(
      (part) =>
        /[「『]([^」』]{2,30})[」』]/.exec(part)?.[1] ??
        part.split(/,\s|[、。!！]\s*|\s(?:in|en|à|near)\s(?=\p{Lu})/u),
    )
    .map(cleanName)
    .filter((part) => /\p{L}.|.\p{L}/u.test(part));
}

const copyrightMark = /©|ⓒ|\(c\)|copyright(?!ed)/i;
const copyrightNoise =
  /©|ⓒ|\(c\)|copyrights?(?: by)?|(?:19|20)\d\d(?:\s*[-–~,]\s*(?:\d{2,4}|present)?)?年?/gi;
const leadingRights =
  /^[\s.,|-]*(?:all rights reserved|wszelkie prawa zastrzeżone|tüm hakları saklıdır)(?: by)?/i;
const afterHolder =
  /all rights?|wszelkie prawa|tüm hak|her hakk|alle rechte|tous droits|todos (?:los|os) d|tutti i diritti|版[权權]所有|無断|(?:powered|designed|design|made|created|theme) (?:by|with)|(?<!\p{L})(?:tel|phone)\b|〒|電話/iu;

/** Who a line says the page belongs to. */
export function copyrightHolder(line: string): string | null {
  const at = line.search(copyrightMark);
  if (at < 0) return null;
  const sides = [line.slice(at, at + 160), line.slice(Math.max(0, at - 60), at)];
  const names = sides.flatMap((side) => {
    const claim = side.replace(copyrightNoise, ' ').replace(leadingRights, '').split(afterHolder)[0] ?? '';
    return titleParts(claim.replace(/^[\s.,]*(?:by\s)?/, '').split(/(?<=\p{L}{3})\.\s/u)[0] ?? '');
  });
  return names.find((name) => name.length <= 60) ?? null;
}
