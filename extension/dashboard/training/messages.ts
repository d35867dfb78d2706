import { translator } from '../../ui/i18n.ts';

export const viewName = translator({
  classes: { en: 'Classes', ja: 'クラス', tr: 'Sınıflar' },
  labels: { en: 'Labels', ja: 'ラベル', tr: 'Etiketler' },
  queue: { en: 'Worth labelling', ja: 'ラベル付け候補', tr: 'Etiketlemeye değer' },
  evaluation: { en: 'Evaluation', ja: '評価', tr: 'Değerlendirme' },
  keywords: { en: 'Keywords', ja: 'キーワード', tr: 'Anahtar sözcükler' },
  features: { en: 'Tags and words', ja: 'タグと単語', tr: 'HTML etiketleri ve sözcükler' },
});

export const wordTypeName = translator({
  noun: { en: 'Nouns', ja: '名詞', tr: 'Adlar' },
  verb: { en: 'Verbs', ja: '動詞', tr: 'Fiiller' },
  abbreviation: { en: 'Abbreviations', ja: '略語', tr: 'Kısaltmalar' },
  adjective: { en: 'Adjectives', ja: '形容詞', tr: 'Sıfatlar' },
  pronoun: { en: 'Pronouns', ja: '代名詞', tr: 'Zamirler' },
  exclamation: { en: 'Exclamations', ja: '感動詞', tr: 'Ünlemler' },
});

export const t = translator({
  lead: {
    en: 'Your labels teach the badge, and any topic models of your own.',
    ja: '付けたラベルで、バッジの判定や独自のトピックモデルを学習させます。',
    tr: 'Etiketleriniz rozeti ve kendi konu modellerinizi eğitir.',
  },
  builtIn: {
    en: 'The built-in model behind the badge',
    ja: 'バッジの判定に使う組み込みモデル',
    tr: 'Rozetin ardındaki yerleşik model',
  },
  model: { en: 'Model', ja: 'モデル', tr: 'Model' },
  noTopicModels: {
    en: 'No topic models yet. Make one to sort pages into classes of your own, and to steer crawls with it.',
    ja: 'トピックモデルはまだありません。作成すると、独自のクラスでページを分類し、クロールの方向づけに使えます。',
    tr: 'Henüz konu modeli yok. Sayfaları kendi sınıflarınıza ayırmak ve taramaları yönlendirmek için bir tane oluşturun.',
  },
  noModel: {
    en: 'There is no model of this name. It may have been deleted.',
    ja: 'この名前のモデルはありません。削除された可能性があります。',
    tr: 'Bu adda bir model yok. Silinmiş olabilir.',
  },
  labelCount: {
    en: { one: '1 label', other: '{count} labels' },
    ja: 'ラベル {count} 件',
    tr: '{count} etiket',
  },
  refitting: { en: 'Learning', ja: '学習中', tr: 'Öğreniyor' },
  newModel: { en: 'New model', ja: '新しいモデル', tr: 'Yeni model' },
  create: { en: 'Create', ja: '作成', tr: 'Oluştur' },
  preset: { en: 'Start with', ja: '初期設定', tr: 'Başlangıç ayarı' },
  default: { en: 'Recommended settings', ja: '推奨設定', tr: 'Önerilen ayarlar' },
  paper: {
    en: 'The published method’s settings',
    ja: '論文の手法の設定',
    tr: 'Yayımlanmış yöntemin ayarları',
  },
  importModel: { en: 'Import a model', ja: 'モデルをインポート', tr: 'Model içe aktar' },
  importName: {
    en: 'Leave it empty to keep the name in the file.',
    ja: '空欄の場合はファイル内の名前を使います。',
    tr: 'Dosyadaki adı kullanmak için boş bırakın.',
  },
  replace: {
    en: 'Replace a model of the same name',
    ja: '同じ名前のモデルを置き換える',
    tr: 'Aynı addaki modelin yerine koy',
  },
  exportModel: { en: 'Export this model', ja: 'このモデルをエクスポート', tr: 'Bu modeli dışa aktar' },
  withLabels: {
    en: 'With its labelled pages',
    ja: 'ラベル付きページを含める',
    tr: 'Etiketli sayfalarıyla birlikte',
  },
  withLabelsHint: {
    en: 'Whoever gets the file can then read those pages, and train further on them.',
    ja: 'ファイルを受け取った人は、それらのページを読んだり追加学習に使ったりできます。',
    tr: 'Dosyayı alan kişi bu sayfaları okuyabilir ve eğitimi sürdürebilir.',
  },
  deleteModel: {
    en: 'Delete the model “{model}”?',
    ja: 'モデル「{model}」を削除しますか？',
    tr: '“{model}” modeli silinsin mi?',
  },
  deleteModelConsequence: {
    en: 'Its classes, settings and labels are deleted in every paired browser. This cannot be undone.',
    ja: 'クラス、設定、ラベルが、ペアリング済みのすべてのブラウザから削除されます。元に戻せません。',
    tr: 'Sınıfları, ayarları ve etiketleri eşleşmiş her tarayıcıdan silinir. Geri alınamaz.',
  },
  reset: { en: 'Reset', ja: 'リセット', tr: 'Sıfırla' },
  resetModel: {
    en: 'Reset the built-in model?',
    ja: '組み込みモデルをリセットしますか？',
    tr: 'Yerleşik model sıfırlansın mı?',
  },
  resetConsequence: {
    en: 'All your lodging labels are deleted, and the model goes back to how it came.',
    ja: '宿に付けたラベルはすべて削除され、モデルは初期状態に戻ります。',
    tr: 'Bütün konaklama etiketleriniz silinir ve model ilk hâline döner.',
  },
  deleted: { en: '“{name}” was deleted.', ja: '「{name}」を削除しました。', tr: '“{name}” silindi.' },

  noClasses: {
    en: 'No classes yet. Add two or more, or train from files that name them.',
    ja: 'クラスはまだありません。2 つ以上追加するか、クラス名の入ったファイルで学習してください。',
    tr: 'Henüz sınıf yok. En az iki sınıf ekleyin ya da sınıf adları içeren dosyalarla eğitin.',
  },
  addClass: { en: 'Add a class', ja: 'クラスを追加', tr: 'Sınıf ekle' },
  rename: { en: 'Rename', ja: '名前を変更', tr: 'Yeniden adlandır' },
  renameHint: {
    en: 'The name of another class merges the two.',
    ja: '既存のクラス名にすると、2 つが統合されます。',
    tr: 'Başka bir sınıfın adı ikisini birleştirir.',
  },
  deleteClass: {
    en: 'Delete the class “{name}”?',
    ja: 'クラス「{name}」を削除しますか？',
    tr: '“{name}” sınıfı silinsin mi?',
  },
  deleteClassConsequence: {
    en: 'Its labels ({count}) are deleted with it.',
    ja: 'このクラスのラベル（{count} 件）も削除されます。',
    tr: 'Etiketleri ({count}) de silinir.',
  },
  selfTaught: { en: 'Self-taught', ja: '自己学習', tr: 'Kendi öğrendiği' },
  dropSelfTaught: {
    en: 'Forget self-taught pages',
    ja: '自己学習したページを破棄',
    tr: 'Kendi öğrendiklerini unut',
  },
  dropQuestion: {
    en: 'Forget the self-taught pages?',
    ja: '自己学習したページを破棄しますか？',
    tr: 'Kendi öğrendiği sayfalar unutulsun mu?',
  },
  dropConsequence: {
    en: 'The model then rests on your labels alone.',
    ja: 'モデルは、あなたが付けたラベルだけに基づくようになります。',
    tr: 'Model yalnızca sizin etiketlerinize dayanır.',
  },

  train: { en: 'Train from files', ja: 'ファイルから学習', tr: 'Dosyalardan eğit' },
  startTraining: { en: 'Train', ja: '学習する', tr: 'Eğit' },
  files: { en: 'Files', ja: 'ファイル', tr: 'Dosyalar' },
  filesHint: {
    en: 'JSON Lines or CSV with a label for each page, address lists, bookmarks, or saved pages.',
    ja: 'ページごとにラベルのある JSON Lines か CSV、URL の一覧、ブックマーク、保存したページ。',
    tr: 'Her sayfası etiketli JSON Lines ya da CSV, adres listeleri, yer imleri ya da kayıtlı sayfalar.',
  },
  folder: { en: 'Or a folder', ja: 'またはフォルダー', tr: 'Ya da bir klasör' },
  folderHint: {
    en: 'Each folder inside it is a class.',
    ja: '中の各フォルダーが 1 つのクラスになります。',
    tr: 'İçindeki her klasör bir sınıftır.',
  },
  fallbackClass: {
    en: 'Class for pages that name none',
    ja: 'クラス指定のないページのクラス',
    tr: 'Sınıfı belirtilmemiş sayfaların sınıfı',
  },
  noFiles: {
    en: 'Choose some files or a folder.',
    ja: 'ファイルかフォルダーを選んでください。',
    tr: 'Dosya ya da klasör seçin.',
  },
  tryIt: { en: 'Try the model', ja: 'モデルを試す', tr: 'Modeli dene' },
  sample: {
    en: 'A web address, or some text',
    ja: 'ウェブアドレスまたは文章',
    tr: 'Bir web adresi ya da metin',
  },
  classify: { en: 'Classify', ja: '分類する', tr: 'Sınıflandır' },
  untrained: {
    en: 'The model has learned nothing yet. Label some pages first.',
    ja: 'このモデルはまだ学習していません。先にページにラベルを付けてください。',
    tr: 'Model henüz bir şey öğrenmedi. Önce birkaç sayfa etiketleyin.',
  },
  unlike: {
    en: 'This is unlike any class. The nearest comes first.',
    ja: 'どのクラスにも似ていません。近い順に表示します。',
    tr: 'Hiçbir sınıfa benzemiyor. En yakını başta.',
  },
  words: { en: 'Telling words: {words}', ja: '決め手の語：{words}', tr: 'Belirleyici sözcükler: {words}' },

  noLabels: {
    en: 'No labels yet. Open a page and label it from the popup.',
    ja: 'ラベルはまだありません。ページを開き、ポップアップからラベルを付けてください。',
    tr: 'Henüz etiket yok. Bir sayfa açıp açılır pencereden etiketleyin.',
  },
  browserLabels: {
    en: 'Labels in this browser',
    ja: 'このブラウザのラベル',
    tr: 'Bu tarayıcıdaki etiketler',
  },
  wholeSite: { en: 'The whole site', ja: 'サイト全体', tr: 'Sitenin tamamı' },
  labelledAt: { en: 'Labelled', ja: '日付', tr: 'Tarih' },
  labelRemoved: { en: 'The label was removed.', ja: 'ラベルを削除しました。', tr: 'Etiket kaldırıldı.' },
  labelAddress: { en: 'Label an address', ja: 'アドレスにラベルを付ける', tr: 'Adres etiketle' },
  address: { en: 'Web address', ja: 'ウェブアドレス', tr: 'Web adresi' },
  labelled: {
    en: 'Labelled as “{name}”.',
    ja: '「{name}」のラベルを付けました。',
    tr: '“{name}” olarak etiketlendi.',
  },
  queueHint: {
    en: 'Crawled pages that the model is least sure of. A label here teaches it the most.',
    ja: 'クロールしたページのうち、モデルの確信度が低いものです。ここでのラベル付けが最も効果的です。',
    tr: 'Modelin en az emin olduğu taranmış sayfalar. En çok bunları etiketlemek öğretir.',
  },
  noQueue: {
    en: 'No crawled page is waiting for a label. Start a crawl, and come back.',
    ja: 'ラベル付けを待っているページはありません。クロールしてから、もう一度開いてください。',
    tr: 'Etiket bekleyen taranmış sayfa yok. Bir tarama başlatıp geri gelin.',
  },
  guess: {
    en: 'The model’s guess: {name}, {score}',
    ja: 'モデルの推定：{name}（{score}）',
    tr: 'Modelin tahmini: {name}, {score}',
  },
  skip: { en: 'Skip', ja: 'スキップ', tr: 'Atla' },

  evaluate: { en: 'Evaluate', ja: '評価する', tr: 'Değerlendir' },
  crossValidation: { en: 'Cross-validation', ja: '交差検証', tr: 'Çapraz doğrulama' },
  evaluateHint: {
    en: 'Your labels are split into parts, and each part is classified by a model that learned only the others.',
    ja: 'ラベルをいくつかに分け、それぞれを残りだけで学習したモデルで分類します。',
    tr: 'Etiketleriniz parçalara ayrılır; her parçayı yalnızca ötekileri öğrenmiş bir model sınıflandırır.',
  },
  folds: { en: 'Parts', ja: '分割数', tr: 'Parça sayısı' },
  scores: { en: 'Scores', ja: 'スコア', tr: 'Puanlar' },
  report: { en: 'Save the report', ja: 'レポートを保存', tr: 'Raporu kaydet' },
  accuracy: { en: 'Accuracy', ja: '正解率', tr: 'Doğruluk' },
  precision: { en: 'Precision', ja: '適合率', tr: 'Kesinlik' },
  recall: { en: 'Recall', ja: '再現率', tr: 'Duyarlılık' },
  f: { en: 'F-measure', ja: 'F 値', tr: 'F ölçütü' },
  macroF: { en: 'Macro-F', ja: 'マクロ F 値', tr: 'Makro F' },
  matrix: { en: 'Confusion matrix', ja: '混同行列', tr: 'Karışıklık matrisi' },
  matrixHint: {
    en: 'Rows are your labels and columns the model’s answers. The outlined cells are right.',
    ja: '行はあなたのラベル、列はモデルの答えです。枠のあるセルが正解です。',
    tr: 'Satırlar sizin etiketleriniz, sütunlar modelin yanıtlarıdır. Çerçeveli hücreler doğrudur.',
  },
  actual: { en: 'Your label', ja: 'あなたのラベル', tr: 'Etiketiniz' },
  predicted: { en: 'Model’s answer', ja: 'モデルの答え', tr: 'Modelin yanıtı' },
  mistakes: {
    en: 'Mistakes, the most confident first',
    ja: '誤分類（確信度の高い順）',
    tr: 'Yanlışlar, en emin olunan başta',
  },

  root: { en: 'Root', ja: '語幹', tr: 'Kök' },
  count: { en: 'Count', ja: '出現回数', tr: 'Sayı' },
  multiplier: { en: 'Multiplier', ja: '係数', tr: 'Çarpan' },
  countHint: { en: '0 takes the root out.', ja: '0 にするとこの語を除外します。', tr: '0 kökü çıkarır.' },
  addKeyword: { en: 'Add a keyword', ja: 'キーワードを追加', tr: 'Anahtar sözcük ekle' },
  edited: { en: 'Edited by you', ja: '自分で編集', tr: 'Siz düzenlediniz' },
  noKeywords: {
    en: 'No keywords yet. They are learned from your labels.',
    ja: 'キーワードはまだありません。ラベルから学習されます。',
    tr: 'Henüz anahtar sözcük yok. Etiketlerinizden öğrenilirler.',
  },
  readOnly: {
    en: 'These are each class’s most telling roots. To edit them, choose the naive Bayes learner under “Tags and words”.',
    ja: '各クラスで特に決め手となる語です。編集するには「タグと単語」で学習器をナイーブベイズにしてください。',
    tr: 'Bunlar her sınıfın en belirleyici kökleridir. Düzenlemek için “HTML etiketleri ve sözcükler” altında naif Bayes’i seçin.',
  },

  featuresTitle: {
    en: 'How the model reads a page',
    ja: 'モデルによるページの読み方',
    tr: 'Model sayfayı nasıl okur',
  },
  featuresHint: {
    en: 'Saving makes it learn your labels again.',
    ja: '保存すると、ラベルから学習し直します。',
    tr: 'Kaydedince etiketlerinizi yeniden öğrenir.',
  },
  learner: { en: 'Learner', ja: '学習器', tr: 'Öğrenici' },
  linear: { en: 'Linear (recommended)', ja: '線形（推奨）', tr: 'Doğrusal (önerilen)' },
  bayes: { en: 'Naive Bayes', ja: 'ナイーブベイズ', tr: 'Naif Bayes' },
  urlWeight: {
    en: 'Weight of words in the address',
    ja: 'アドレス中の語の重み',
    tr: 'Adresteki sözcüklerin ağırlığı',
  },
  minLength: { en: 'Shortest root', ja: '語の最小文字数', tr: 'En kısa kök' },
  minCount: { en: 'Fewest occurrences', ja: '最小出現回数', tr: 'En az geçiş sayısı' },
  tags: { en: 'Tags and their weights', ja: 'タグと重み', tr: 'HTML etiketleri ve ağırlıkları' },
  tagsHint: {
    en: 'title, meta, or any CSS selector. Body text weighs 1.',
    ja: 'title、meta、または任意の CSS セレクター。本文の重みは 1 です。',
    tr: 'title, meta ya da herhangi bir CSS seçicisi. Gövde metninin ağırlığı 1’dir.',
  },
  tagNumber: { en: 'Tag {number}', ja: 'タグ {number}', tr: '{number}. etiket' },
  weightNumber: {
    en: 'Weight of tag {number}',
    ja: 'タグ {number} の重み',
    tr: '{number}. etiketin ağırlığı',
  },
  addTag: { en: 'Add a tag', ja: 'タグを追加', tr: 'HTML etiketi ekle' },
  wordTypes: { en: 'Word types', ja: '品詞', tr: 'Sözcük türleri' },
  wordTypesHint: {
    en: 'With none ticked, every word counts.',
    ja: '何も選ばない場合は、すべての語を使います。',
    tr: 'Hiçbiri işaretli değilse her sözcük sayılır.',
  },
  selfTeach: {
    en: 'In every crawl, learn from pages that the model is sure of',
    ja: 'クロールのたびに、確信度の高いページから学習する',
    tr: 'Her taramada modelin emin olduğu sayfalardan öğren',
  },
});
