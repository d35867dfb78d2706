export const verdictName = {
  official: 'Resmî site',
  'booking-engine': 'Resmî rezervasyon sayfası',
  'third-party': 'Üçüncü taraf',
  list: 'Tesis listesi',
  unsure: 'Belirsiz',
  posing: 'Resmî site değil',
  other: 'Konaklama dışı',
};

export const certaintyName = {
  likely: 'Muhtemel',
  confirmed: 'Doğrulandı',
};

export const officialText = {
  go: 'Resmî siteye git',
  phoneDiffers: 'Bu sayfadaki telefon numarası tesise ait değil.',
  phoneDiffersFrom: 'Bu sayfadaki telefon numarası tesisin kendi numarasından ({phone}) farklı.',
};
