import type { Wording } from './wording.ts';

export const pageWording = {
  'page-name-in-address': {
    en: 'The web address matches the name.',
    ja: 'ウェブアドレスが施設名と一致しています。',
    tr: 'Web adresi işletmenin adıyla örtüşüyor.',
  },
  'page-own-copyright': {
    en: 'The copyright line names the business itself.',
    ja: '著作権表示が施設自身の名前です。',
    tr: 'Telif satırında işletmenin kendi adı geçiyor.',
  },
  'page-own-site-name': {
    en: 'The whole site goes by this name.',
    ja: 'サイト全体がこの施設の名前を掲げています。',
    tr: 'Sitenin tamamı bu adı taşıyor.',
  },
  'page-home': {
    en: 'This is the front page of a site about one place.',
    ja: '一つの施設だけを扱うサイトのトップページです。',
    tr: 'Burası tek bir işletmeyi anlatan bir sitenin ana sayfası.',
  },
  'page-own-menu': {
    en: "Its menu is that of a business's own site.",
    ja: 'メニューが施設自身のサイトらしい構成です。',
    tr: 'Menüsü, bir işletmenin kendi sitesine özgü.',
  },
  'page-own-voice': {
    en: 'It speaks as the host.',
    ja: '施設側の立場で書かれています。',
    tr: 'Metin ev sahibinin ağzından yazılmış.',
  },
  'page-own-mail': {
    en: "Its e-mail address is on this site's own domain.",
    ja: 'メールアドレスがこのサイトのドメインです。',
    tr: 'E-posta adresi bu sitenin alan adında.',
  },
  'page-chain': {
    en: '{host} belongs to a known chain.',
    ja: '{host} は既知のチェーンのサイトです。',
    tr: '{host} bilinen bir zincire ait.',
  },
  'page-reads-own': {
    en: 'It is about one place, and shows no sign of another publisher.',
    ja: '一つの施設についてのページで、他の運営者の形跡がありません。',
    tr: 'Tek bir işletmeyi anlatıyor ve başka bir yayıncının izini taşımıyor.',
  },
  'page-booking-engine': {
    en: '{host} takes bookings on behalf of the places that use it.',
    ja: '{host} は施設に代わって予約を受け付けるシステムです。',
    tr: '{host}, onu kullanan işletmeler adına rezervasyon alıyor.',
  },
  'page-portal': {
    en: '{host} is a known booking or review site.',
    ja: '{host} は既知の予約・口コミサイトです。',
    tr: '{host} bilinen bir rezervasyon veya yorum sitesi.',
  },
  'page-platform': {
    en: 'Anyone can write a page on {host}.',
    ja: '{host} は誰でもページを作れるサイトです。',
    tr: '{host} üzerinde herkes sayfa oluşturabilir.',
  },
  'page-other-publisher': {
    en: 'The site goes by another name: {publisher}.',
    ja: 'サイトの名前は別の「{publisher}」です。',
    tr: 'Site başka bir ad taşıyor: {publisher}.',
  },
  'page-publisher-kind': {
    en: 'The site presents itself as a guide, a blog or a travel service.',
    ja: 'ガイド、ブログ、旅行サービスを名乗るサイトです。',
    tr: 'Site kendini rehber, blog veya seyahat hizmeti olarak tanıtıyor.',
  },
  'page-reseller': {
    en: "The name is only a prefix to another travel site's address.",
    ja: '施設名は、別の旅行サイトのアドレスの先頭に付いているだけです。',
    tr: 'Ad, başka bir seyahat sitesinin adresinin yalnızca ön eki.',
  },
  'page-pitch': {
    en: 'The title offers reviews, prices or details, as a listing does.',
    ja: 'タイトルが口コミや料金などをうたう、掲載ページの形です。',
    tr: 'Başlık, bir ilan sayfası gibi yorum, fiyat veya ayrıntı sunuyor.',
  },
  'page-market': {
    en: 'It has the features of a site that lists many places.',
    ja: '多くの施設を掲載するサイトの機能があります。',
    tr: 'Birçok işletmeyi listeleyen sitelerin özelliklerini taşıyor.',
  },
  'page-reviews': {
    en: 'It gives much room to reviews and ratings.',
    ja: '口コミや評価が大きく扱われています。',
    tr: 'Yorum ve puanlara geniş yer veriyor.',
  },
  'page-disclaimer': {
    en: 'It says that it is independent, or not the official site.',
    ja: '公式サイトではない旨の記載があります。',
    tr: 'Bağımsız olduğunu veya resmî site olmadığını belirtiyor.',
  },
  'page-article': {
    en: "It reads as an article or a guest's account.",
    ja: '記事や利用者の体験談として書かれています。',
    tr: 'Bir makale veya konuk yazısı gibi okunuyor.',
  },
  'page-affiliate': {
    en: 'It has links that earn a commission.',
    ja: '紹介料が発生するリンクがあります。',
    tr: 'Komisyon kazandıran bağlantılar içeriyor.',
  },
  'page-links-to-site': {
    en: "It links to another site as the business's own.",
    ja: '施設のサイトとして別のサイトにリンクしています。',
    tr: 'İşletmenin sitesi olarak başka bir siteye bağlantı veriyor.',
  },
  'page-record': {
    en: 'Its address is that of one entry among many.',
    ja: 'アドレスが、多数ある掲載ページの一つの形です。',
    tr: 'Adresi, birçok kayıttan birinin adresine benziyor.',
  },
  'page-other-names': {
    en: 'It also points to other places of the same kind.',
    ja: '同業の他の施設も紹介しています。',
    tr: 'Aynı türden başka işletmeleri de gösteriyor.',
  },
  'page-reads-third-party': {
    en: 'It is about one place, but nothing shows that the place runs it.',
    ja: '一つの施設についてのページですが、施設が運営している形跡がありません。',
    tr: 'Tek bir işletmeyi anlatıyor, ancak sayfayı onun yönettiğine dair bir iz yok.',
  },
  'page-list-title': {
    en: 'Its title announces a list.',
    ja: 'タイトルが一覧であることを示しています。',
    tr: 'Başlığı bir liste olduğunu gösteriyor.',
  },
  'page-many-names': {
    en: 'It names several different places.',
    ja: '複数の施設の名前が並んでいます。',
    tr: 'Birkaç farklı işletmenin adı geçiyor.',
  },
  'page-many-phones': {
    en: 'It prints many phone numbers.',
    ja: '多くの電話番号が載っています。',
    tr: 'Çok sayıda telefon numarası içeriyor.',
  },
  'page-many-addresses': {
    en: 'It prints several addresses.',
    ja: '複数の住所が載っています。',
    tr: 'Birkaç farklı adres içeriyor.',
  },
  'page-filters': {
    en: 'It lets you sort or filter results.',
    ja: '結果の並べ替えや絞り込みができます。',
    tr: 'Sonuçları sıralama veya filtreleme olanağı sunuyor.',
  },
  'page-reads-list': {
    en: 'It is not about any one place.',
    ja: '特定の一施設についてのページではありません。',
    tr: 'Belirli bir işletmeyi anlatmıyor.',
  },
  'page-mixed': {
    en: 'The page alone does not show who runs it.',
    ja: 'ページだけでは運営者が分かりません。',
    tr: 'Sayfayı kimin yönettiği yalnızca sayfadan anlaşılmıyor.',
  },
  'page-other-business': {
    en: 'It is about another kind of business.',
    ja: '別の業種についてのページです。',
    tr: 'Başka türden bir işletmeyi anlatıyor.',
  },
  'page-off-topic': {
    en: 'It is not about a place to stay.',
    ja: '宿泊施設についてのページではありません。',
    tr: 'Bir konaklama yerini anlatmıyor.',
  },
  'page-off-profile': {
    en: 'It does not fit the profile "{profile}".',
    ja: 'プロファイル「{profile}」に当てはまりません。',
    tr: '"{profile}" profiline uymuyor.',
  },
  'page-parked': {
    en: 'The domain is parked, expired or for sale.',
    ja: 'このドメインは未使用、期限切れ、または売り出し中です。',
    tr: 'Alan adı park edilmiş, süresi dolmuş veya satılık.',
  },
  'page-not-found': {
    en: 'The site says that this page does not exist.',
    ja: 'ページが存在しないと表示されています。',
    tr: 'Site bu sayfanın bulunmadığını bildiriyor.',
  },
  'page-like-labelled': {
    en: 'It is like a page that you labelled.',
    ja: 'あなたがラベルを付けたページに似ています。',
    tr: 'Etiketlediğiniz bir sayfaya benziyor.',
  },
} satisfies Wording;
