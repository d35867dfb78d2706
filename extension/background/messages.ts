import { translator } from '../ui/i18n.ts';

export const t = translator({
  badCode: {
    en: 'That is not a pairing code. Run “noren pair” and paste what it prints.',
    ja: 'ペアリングコードではありません。「noren pair」を実行し、表示されたコードを貼り付けてください。',
    tr: 'Bu bir eşleştirme kodu değil. “noren pair” komutunu çalıştırıp çıkan kodu yapıştırın.',
  },
  refusedCode: {
    en: 'That code is wrong, used or too old. Run “noren pair” for a new one.',
    ja: 'コードが違うか、使用済みか、期限切れです。「noren pair」で新しいコードを取得してください。',
    tr: 'Kod yanlış, kullanılmış ya da süresi dolmuş. Yenisi için “noren pair” komutunu çalıştırın.',
  },
  privateWindow: {
    en: 'Noren keeps nothing from a private window.',
    ja: 'プライベートウィンドウの内容は保存しません。',
    tr: 'Noren gizli pencerelerden hiçbir şey saklamaz.',
  },
  unreadable: {
    en: 'Noren cannot read this page.',
    ja: 'このページは読み取れません。',
    tr: 'Noren bu sayfayı okuyamıyor.',
  },
  badName: {
    en: 'A name needs 1 to 200 characters.',
    ja: '名前は1〜200文字で入力してください。',
    tr: 'Ad 1 ile 200 karakter arasında olmalı.',
  },
  noEntry: {
    en: 'That entry is no longer in the directory.',
    ja: 'この項目はすでに名簿にありません。',
    tr: 'Bu kayıt artık rehberde yok.',
  },

  noticeHeading: {
    en: 'This is not the official site of {name}',
    ja: 'ここは{name}の公式サイトではありません',
    tr: 'Burası {name} tesisinin resmî sitesi değil',
  },
  noticeHeadingUnnamed: {
    en: 'This is not the lodging’s official site',
    ja: 'ここは宿の公式サイトではありません',
    tr: 'Burası tesisin resmî sitesi değil',
  },
  noticeSite: {
    en: 'Noren has confirmed its own site: {site}',
    ja: 'Noren が確認した公式サイトは {site} です。',
    tr: 'Noren’in doğruladığı resmî site: {site}.',
  },
  dismiss: { en: 'Dismiss', ja: '閉じる', tr: 'Kapat' },
  linkMark: {
    en: 'Noren: confirmed official site',
    ja: 'Noren：確認済みの公式サイト',
    tr: 'Noren: doğrulanmış resmî site',
  },

  menuLabel: { en: 'Label this page as', ja: 'このページにラベルを付ける', tr: 'Bu sayfayı etiketle' },
  menuUndo: { en: 'Undo my label', ja: 'ラベルを取り消す', tr: 'Etiketimi geri al' },
  menuCrawl: { en: 'Crawl from this page', ja: 'このページからクロール', tr: 'Bu sayfadan taramaya başla' },
});
