export const welcomeText = {
  title: 'Bu, tesisin kendi sitesi mi?',
  lead: 'Noren yanıtı araç çubuğundaki düğmesinde gösterir; başka bir yerdeyseniz resmî siteye giden yolu da. Şimdiden çalışıyor: bir otelin sayfasını açın.',
  pin: 'Rozeti hep görünsün diye Noren’i tarayıcının uzantılar menüsünden (yapboz parçası) sabitleyin.',
  badges: 'Rozetlerin anlamı',
  badge: 'Rozet: {text}',
  noBadge: 'Rozet yok',
  confirmed: 'Başka siteler, bir harita ya da etiketiniz bunun tesisin sitesi olduğunu doğruluyor.',
  official: 'Tesisin kendi sitesine benziyor, ama yalnızca sayfanın kendi sözüne göre.',
  'third-party': 'Tek bir tesis hakkında; rezervasyon portalı gibi bir başkası yayımlıyor.',
  list: 'Birçok tesis hakkında bir sayfa.',
  unsure: 'Kanıtlar zayıf ya da çelişkili. Rakip siteler açılır pencerede.',
  posing: 'Doğrulanmış sitesi başka yerde olan bir tesis gibi görünüyor.',
  other: 'Öteki sayfalarda Noren sessiz kalır.',
  privacy: 'Gezintiniz gizli kalır',
  privacyText:
    'Sayfalar tarayıcınızın içinde değerlendirilir; ne saklanır ne gönderilir. Haritalara bir bölge yalnızca siz isteyince ya da yukarıdaki seçenek açıksa sorulur. Bu bilgisayardaki yardımcı programa yalnızca etiketlediğiniz, taradığınız ya da arattığınız sayfa ulaşır.',
  open: 'Panoyu aç',
};
