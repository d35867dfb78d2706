import { translator } from '../../ui/i18n.ts';

export const roleName = translator({
  title: { en: 'What it calls itself', ja: '業種を表す語', tr: 'Kendine verdiği ad' },
  search: { en: 'Search words', ja: '検索語', tr: 'Arama sözcükleri' },
  plural: { en: 'What a list of them is called', ja: '一覧ページを表す語', tr: 'Listelerine verilen ad' },
  topic: { en: 'What its pages talk about', ja: 'ページによく出る語', tr: 'Sayfalarında geçen sözcükler' },
  hallmarks: {
    en: 'What only its pages say',
    ja: 'この業種に特有の語',
    tr: 'Yalnızca onun sayfalarında geçenler',
  },
  sections: {
    en: 'What its own menu offers',
    ja: '公式サイトのメニューの語',
    tr: 'Kendi menüsündeki başlıklar',
  },
  voice: { en: 'How it speaks of itself', ja: '自らを指す言い方', tr: 'Kendinden söz edişi' },
});

export const t = translator({
  lead: {
    en: 'A profile is the word lists by which crawls and collections know a kind of business.',
    ja: 'プロファイルは、クロールや収集で業種を見分けるための単語リストです。',
    tr: 'Profil, taramaların ve toplamaların bir işletme türünü tanıdığı sözcük listeleridir.',
  },
  newProfile: { en: 'New profile', ja: '新しいプロファイル', tr: 'Yeni profil' },
  importProfile: { en: 'Import a profile', ja: 'プロファイルをインポート', tr: 'Profil içe aktar' },
  notAProfile: {
    en: '{file} is not a profile ({problem}).',
    ja: '{file} はプロファイルではありません（{problem}）。',
    tr: '{file} bir profil değil ({problem}).',
  },
  taken: {
    en: 'There is a profile “{name}” already.',
    ja: 'プロファイル「{name}」はすでにあります。',
    tr: '“{name}” adlı bir profil zaten var.',
  },
  builtIn: { en: 'Built in', ja: '組み込み', tr: 'Yerleşik' },
  edited: { en: 'Edited by you', ja: '自分で編集', tr: 'Siz düzenlediniz' },
  own: { en: 'Your own', ja: '自分で作成', tr: 'Sizin' },
  language: { en: 'Language of the words', ja: '単語の言語', tr: 'Sözcüklerin dili' },
  languageHint: {
    en: 'Each language has its own lists. Separate words with commas.',
    ja: 'リストは言語ごとにあります。単語はコンマで区切ります。',
    tr: 'Her dilin kendi listeleri vardır. Sözcükleri virgülle ayırın.',
  },
  brands: { en: 'Names of chains', ja: 'チェーン名', tr: 'Zincir adları' },
  osmTags: { en: 'OpenStreetMap tags', ja: 'OpenStreetMap のタグ', tr: 'OpenStreetMap etiketleri' },
  wikidataClasses: { en: 'Wikidata classes', ja: 'Wikidata のクラス', tr: 'Wikidata sınıfları' },
  schemaTypes: { en: 'schema.org types', ja: 'schema.org の型', tr: 'schema.org türleri' },
  reset: { en: 'Reset', ja: 'リセット', tr: 'Sıfırla' },
  deleted: {
    en: 'Your profile “{name}” was deleted.',
    ja: '自分のプロファイル「{name}」を削除しました。',
    tr: '“{name}” profiliniz silindi.',
  },
  propose: { en: 'Propose words', ja: '単語の提案', tr: 'Sözcük öner' },
  proposeHint: {
    en: 'Learned from labelled pages and confirmed entries: {sites} sites of this kind, and {others} others.',
    ja: 'ラベル付きページと確認済みの施設から学習しました（この業種 {sites} サイト、その他 {others} サイト）。',
    tr: 'Etiketli sayfalardan ve doğrulanmış kayıtlardan öğrenildi: bu türden {sites}, öteki türlerden {others} site.',
  },
  noProposals: {
    en: 'No new word stands out. Collect a region or label more pages, and ask again.',
    ja: '新しい候補はありません。地域を収集するかラベルを増やしてから、もう一度お試しください。',
    tr: 'Öne çıkan yeni sözcük yok. Bir bölge toplayın ya da daha çok sayfa etiketleyip yeniden deneyin.',
  },
  proposal: {
    en: '{role} · {language} · on {sites} of these sites and {others} of the others',
    ja: '{role} · {language} · この業種 {sites} サイト、その他 {others} サイト',
    tr: '{role} · {language} · bu türden {sites}, ötekilerden {others} sitede',
  },
  addTicked: { en: 'Add the ticked words', ja: '選んだ単語を追加', tr: 'İşaretli sözcükleri ekle' },
});
