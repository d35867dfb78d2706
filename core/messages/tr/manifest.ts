export const manifestText = {
  description:
    'Bir sayfanın konaklama tesisinin kendi sitesi olup olmadığını, değilse o sitenin nerede olduğunu gösterir.',
  labelOfficial: 'Bu sayfayı resmî site olarak etiketle',
  labelThirdParty: 'Bu sayfayı üçüncü taraf olarak etiketle',
  labelList: 'Bu sayfayı tesis listesi olarak etiketle',
  labelOther: 'Bu sayfayı konaklama dışı olarak etiketle',
  crawl: 'Bu sayfadan taramaya başla',
};
