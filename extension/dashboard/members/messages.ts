import { translator } from '../../ui/i18n.ts';

export const t = translator({
  title: {
    en: 'Compare a member list with the directory',
    ja: '会員名簿をディレクトリと照合',
    tr: 'Üye listesini rehberle karşılaştır',
  },
  lead: {
    en: 'Each member is found, differs or is missing. Comparing changes nothing.',
    ja: '会員ごとに「一致」「相違あり」「未登録」を判定します。照合だけでは何も変更されません。',
    tr: 'Her üye için sonuç: bulundu, farklı ya da eksik. Karşılaştırma hiçbir şeyi değiştirmez.',
  },
  fileHint: {
    en: 'CSV with headings for name, phone, address or website.',
    ja: '名称、電話番号、住所、ウェブサイトの見出しがある CSV。',
    tr: 'Ad, telefon, adres ya da web sitesi başlıkları olan CSV.',
  },
  countryHint: {
    en: 'For numbers without a country code.',
    ja: '国番号のない電話番号に使います。',
    tr: 'Ülke kodu olmayan numaralar için.',
  },
  compare: { en: 'Compare', ja: '照合', tr: 'Karşılaştır' },
  results: { en: 'Results', ja: '照合結果', tr: 'Sonuçlar' },
  result: { en: 'Result', ja: '結果', tr: 'Sonuç' },
  found: { en: 'Found', ja: '一致', tr: 'Bulundu' },
  differs: { en: 'Differs', ja: '相違あり', tr: 'Farklı' },
  missing: { en: 'Missing', ja: '未登録', tr: 'Eksik' },
  member: { en: 'Member', ja: '会員', tr: 'Üye' },
  line: { en: 'Line {line}', ja: '{line} 行目', tr: '{line}. satır' },
  inDirectory: { en: 'In the directory', ja: 'ディレクトリの内容', tr: 'Rehberde' },
  difference: {
    en: '{field}: the list has {listed}, the directory {found}',
    ja: '{field}：名簿は {listed}、ディレクトリは {found}',
    tr: '{field}: listede {listed}, rehberde {found}',
  },
  nothing: { en: 'none', ja: 'なし', tr: 'yok' },
  adopt: { en: 'Follow the list', ja: '名簿に合わせる', tr: 'Listeye uy' },
  adopted: {
    en: 'The entry now agrees with the list.',
    ja: '名簿の内容に合わせました。',
    tr: 'Kayıt artık listeyle uyumlu.',
  },
  report: { en: 'Save the report', ja: 'レポートを保存', tr: 'Raporu kaydet' },
});
