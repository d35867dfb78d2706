// Words of links that matter when looking for any kind of business. The profile adds the words of its own kind.
const list = (text: string): string[] => text.split(/\s+/);

/** The pages of a business's own site that print its phone and address. */
export const CONTACT_WORDS = list(`contact access location directions about map enquiries inquiry imprint
  アクセス 問い合わせ 問合せ 連絡先 所在地 交通 地図 概要 otoiawase toiawase gaiyo
  iletişim ulaşım konum hakkımızda adres künye kontakt anfahrt impressum contatti contato ubicación 联系 聯絡`);

/** A link from a list or a review to the business itself. */
export const OWN_SITE_WORDS = list(
  'official website homepage www http 公式 ホームページ ウェブサイト HP resmi sitesi',
);

/** A list of businesses, or its next page. */
export const LIST_WORDS = list(`list listing directory members links next page guide
  一覧 会員 加盟 リンク 次へ ichiran liste rehber üyeler sonraki sayfa verzeichnis annuaire elenco`);

/** Pages that seldom say anything about a business. */
export const BOILERPLATE_WORDS =
  list(`login signin signup register cart privacy terms cookies share tweet print feed rss
  calendar tag archive comment jobs careers ログイン プライバシー 個人情報 規約 採用 gizlilik kvkk çerez sepet`);
