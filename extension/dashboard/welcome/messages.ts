import { translator } from '../../ui/i18n.ts';

export const t = translator({
  title: {
    en: 'Is this the lodging’s own site?',
    ja: 'そのページ、宿の公式サイトですか？',
    tr: 'Bu, tesisin kendi sitesi mi?',
  },
  lead: {
    en: 'Noren tells you on its toolbar button, and shows the way to the official site when you are somewhere else. It already works: open any hotel’s page.',
    ja: 'Noren はツールバーのボタンで答えを示し、別のサイトにいるときは公式サイトへ案内します。準備はできています。宿のページを開いてみてください。',
    tr: 'Noren yanıtı araç çubuğundaki düğmesinde gösterir; başka bir yerdeyseniz resmî siteye giden yolu da. Şimdiden çalışıyor: bir otelin sayfasını açın.',
  },
  pin: {
    en: 'Pin Noren from the browser’s extensions menu (the puzzle piece), so that its badge stays in view.',
    ja: 'ブラウザの拡張機能メニュー（パズルのピース）で Noren を固定すると、バッジが常に見えます。',
    tr: 'Rozeti hep görünsün diye Noren’i tarayıcının uzantılar menüsünden (yapboz parçası) sabitleyin.',
  },
  badges: { en: 'What the badges mean', ja: 'バッジの意味', tr: 'Rozetlerin anlamı' },
  badge: { en: 'Badge: {text}', ja: 'バッジ：{text}', tr: 'Rozet: {text}' },
  noBadge: { en: 'No badge', ja: 'バッジなし', tr: 'Rozet yok' },
  confirmed: {
    en: 'Other sites, a map, or your own label agree that this is the lodging’s site.',
    ja: 'ほかのサイトや地図、またはあなたのラベルが、宿のサイトであることを裏付けています。',
    tr: 'Başka siteler, bir harita ya da etiketiniz bunun tesisin sitesi olduğunu doğruluyor.',
  },
  official: {
    en: 'It looks like the lodging’s own site, but only on the page’s own word.',
    ja: '宿のサイトに見えますが、根拠はそのページ自身の記載だけです。',
    tr: 'Tesisin kendi sitesine benziyor, ama yalnızca sayfanın kendi sözüne göre.',
  },
  'third-party': {
    en: 'About one lodging, published by someone else, such as a booking portal.',
    ja: '予約サイトなど、宿以外が公開している 1 軒の宿のページです。',
    tr: 'Tek bir tesis hakkında; rezervasyon portalı gibi bir başkası yayımlıyor.',
  },
  list: {
    en: 'A page about many lodgings.',
    ja: '複数の宿を紹介するページです。',
    tr: 'Birçok tesis hakkında bir sayfa.',
  },
  unsure: {
    en: 'The evidence is weak, or it conflicts. The popup shows the rival sites.',
    ja: '根拠が弱いか、食い違っています。候補のサイトはポップアップで確認できます。',
    tr: 'Kanıtlar zayıf ya da çelişkili. Rakip siteler açılır pencerede.',
  },
  posing: {
    en: 'It presents itself as a lodging whose confirmed site is elsewhere.',
    ja: '宿のサイトを名乗っていますが、確認済みの公式サイトは別にあります。',
    tr: 'Doğrulanmış sitesi başka yerde olan bir tesis gibi görünüyor.',
  },
  other: {
    en: 'On every other page, Noren stays quiet.',
    ja: 'それ以外のページでは、何も表示しません。',
    tr: 'Öteki sayfalarda Noren sessiz kalır.',
  },
  privacy: { en: 'Your browsing stays private', ja: '閲覧内容は外に出ません', tr: 'Gezintiniz gizli kalır' },
  privacyText: {
    en: 'Pages are judged inside your browser, and are neither stored nor sent anywhere. Only a page that you label, crawl from or look up reaches the companion on this computer.',
    ja: 'ページの判定はブラウザ内で行われ、保存も送信もされません。このコンピューターのコンパニオンに渡るのは、ラベル付け、クロール、検索をしたページだけです。',
    tr: 'Sayfalar tarayıcınızın içinde değerlendirilir; ne saklanır ne gönderilir. Bu bilgisayardaki yardımcı programa yalnızca etiketlediğiniz, taradığınız ya da arattığınız sayfa ulaşır.',
  },
  open: { en: 'Open the dashboard', ja: 'ダッシュボードを開く', tr: 'Panoyu aç' },
});
