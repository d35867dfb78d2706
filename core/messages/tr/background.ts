export const backgroundText = {
  badCode: 'Bu bir eşleştirme kodu değil. “noren pair” komutunu çalıştırıp çıkan kodu yapıştırın.',
  refusedCode: 'Kod yanlış, kullanılmış ya da süresi dolmuş. Yenisi için “noren pair” komutunu çalıştırın.',
  privateWindow: 'Noren gizli pencerelerden hiçbir şey saklamaz.',
  unreadable: 'Noren bu sayfayı okuyamıyor.',
  badName: 'Ad 1 ile 200 karakter arasında olmalı.',
  builtInName: '“{name}” yerleşik modelin adıdır. Başka bir ad seçin.',
  noEntry: 'Bu kayıt artık rehberde yok.',
  badAddress: '{address} bir web adresi değil.',
  noSources: 'Tüm kaynaklar kapalı. Ayarlardan birini açın.',
  noLocators: 'Bir yeri bulmak için Wikidata ya da OpenStreetMap gerekir. Ayarlardan birini açın.',

  noticeHeading: 'Burası {name} tesisinin resmî sitesi değil',
  noticeHeadingUnnamed: 'Burası tesisin resmî sitesi değil',
  noticeSite: 'Noren’in doğruladığı resmî site: {site}.',
  dismiss: 'Kapat',

  menuLabel: 'Bu sayfayı etiketle',
  menuUndo: 'Etiketimi geri al',
  menuCrawl: 'Bu sayfadan taramaya başla',
};
