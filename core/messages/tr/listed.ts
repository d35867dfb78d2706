export const listedText = {
  heading: 'Bu sayfada {count} tesis',
  known: '{count} tanesinin resmî sitesi biliniyor.',
  noneKnown: 'Noren bunların resmî sitesini henüz bilmiyor.',
  download: 'Gidilecek bir yer indir',
  unknown: 'Bilinen site yok',
  listed: 'Kayıtlı, denetlenmedi',
};
