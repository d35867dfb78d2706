import { remember } from '../remember.ts';
import { commaList } from '../protocol/profile.ts';
import { foldWords, wordFinder } from './word-finder.ts';

const wordLists = {
  /** Starts a line or cell that gives a detail of an entry, not its name. */
  field: `tel, phone, telephone, call, fax, mobile, address, e-mail, email, mail, url, hp, web, website, details, more,
    read more, view, click, here, category, type, name, area, 電話, 携帯, 住所, 所在地, メール, 詳細, 詳しく, こちら,
    名称, 施設名, 宿名, 種別, 種類, 業種, エリア, 地区, お問い合わせ, お問合せ, 問い合わせ, 問合せ, 連絡先, ご予約, 予約, 料金,
    公式, ホームページ, ウェブサイト, チェックイン, チェックアウト, 客室数, 定員, 営業時間, 定休日, アクセス, telefon*, faks, gsm,
    cep, adres*, e-posta, detay*, incele, tıkla*, buraya, resmi site*, siteye, iletişim, rezervasyon*, fiyat*, reserve, book, handy, mobil, herr, frau, adresse, dirección, teléfono, téléphone, indirizzo, endereço, 电话, 地址, 전화, 주소`,
  /** Beside a number that is a publisher's, an association's or a designer's. */
  switchboard: `call center, call centre, reservation center, reservation centre, central reservations, customer service,
    customer support, tourist office, tourist information, tourism association, tourist association, web design,
    secretariat, 事務局, 観光のお問い合わせ, 観光協会, 観光案内所, 観光局, 観光課, 旅館組合, 商工会, 役場, 予約センター, コールセンター, サポートセンター, カスタマー,
    予約デスク, サポートデスク, 制作, çağrı merkezi, müşteri hizmetleri, rezervasyon merkezi, destek hattı, turizm danışma*,
    sekreterlik, sekreterya, turizm derneği, turizm ofisi, belediye*, web tasarım, tourismusbüro, office de tourisme, oficina de turismo`,
  /** On a link that leads to where a stay is booked. */
  booking: `book, booking, book now, reserve, reservation*, availability, 予約, 空室, rezervasyon*, müsaitlik, yer ayırt*,
    buchen, buchung, réserv*, reserva*, prenota*, 预订, 訂房, 订房, 예약`,
  /** Tells a second house from the first of the same name. */
  annex: `annex, annexe, east, west, north, south, ii, 2, 別館, 新館, 別邸, 別亭, 離れ, はなれ, アネックス, 2号館, 東館, 西館,
    ek bina, dependance, nebenhaus`,
  /** Over the part of a list that is about other trades. */
  otherTrades: `restaurants, dining, eat, food, shops, shopping, services, activities, グルメ, 飲食, 食べる, 食事, 買う, 買い物,
    お店, 店舗, 遊ぶ, 体験, yeme, içme, alışveriş, restoranlar*, lokantalar*, esnaf*, gastronomie, einkaufen`,
};

export type WordList = keyof typeof wordLists;

const find = wordFinder(
  Object.entries(wordLists).map(([list, words]): [WordList, string[]] => [
    list as WordList,
    commaList(words),
  ]),
);
const matchesIn = remember((text) => find(foldWords(text).replace(/^[^\p{L}\p{N}]+/u, '')), 2000);

export const wordsIn = (text: string, list: WordList): string[] =>
  matchesIn(text).flatMap(({ role, word }) => (role === list ? [word] : []));

export const hasWord = (text: string, list: WordList): boolean => wordsIn(text, list).length > 0;

export const startsWithWord = (text: string, list: WordList): boolean =>
  matchesIn(text).some(({ role, start }) => role === list && start === 0);
