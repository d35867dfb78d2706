export const wordRoleName = {
  title: '業種を表す語',
  search: '検索語',
  plural: '一覧ページを表す語',
  topic: 'ページによく出る語',
  hallmarks: 'この業種に特有の語',
  sections: '公式サイトのメニューの語',
  voice: '自らを指す言い方',
};

export const profilesText = {
  lead: 'プロファイルは、クロールや収集で業種を見分けるための単語リストです。',
  newProfile: '新しいプロファイル',
  importProfile: 'プロファイルをインポート',
  notAProfile: '{file} はプロファイルではありません（{problem}）。',
  taken: 'プロファイル「{name}」はすでにあります。',
  builtIn: '組み込み',
  edited: '自分で編集',
  own: '自分で作成',
  language: '単語の言語',
  languageHint: 'リストは言語ごとにあります。単語はコンマで区切ります。',
  brands: 'チェーン名',
  osmTags: 'OpenStreetMap のタグ',
  overtureCategories: 'Overture のカテゴリ',
  wikidataClasses: 'Wikidata のクラス',
  schemaTypes: 'schema.org の型',
  deleted: '自分のプロファイル「{name}」を削除しました。',
  propose: '単語の提案',
  proposeHint:
    'ラベル付きページと確認済みの施設から学習しました（この業種 {sites} サイト、その他 {others} サイト）。',
  noProposals: '新しい候補はありません。地域を収集するかラベルを増やしてから、もう一度お試しください。',
  proposal: '{role} · {language} · この業種 {sites} サイト、その他 {others} サイト',
  addTicked: '選んだ単語を追加',
};
