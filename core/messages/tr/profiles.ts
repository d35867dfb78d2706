export const wordRoleName = {
  title: 'Kendine verdiği ad',
  search: 'Arama sözcükleri',
  plural: 'Listelerine verilen ad',
  topic: 'Sayfalarında geçen sözcükler',
  hallmarks: 'Yalnızca onun sayfalarında geçenler',
  sections: 'Kendi menüsündeki başlıklar',
  voice: 'Kendinden söz edişi',
};

export const profilesText = {
  lead: 'Profil, taramaların ve toplamaların bir işletme türünü tanıdığı sözcük listeleridir.',
  newProfile: 'Yeni profil',
  importProfile: 'Profil içe aktar',
  notAProfile: '{file} bir profil değil ({problem}).',
  taken: '“{name}” adlı bir profil zaten var.',
  builtIn: 'Yerleşik',
  edited: 'Siz düzenlediniz',
  own: 'Sizin',
  language: 'Sözcüklerin dili',
  languageHint: 'Her dilin kendi listeleri vardır. Sözcükleri virgülle ayırın.',
  brands: 'Zincir adları',
  osmTags: 'OpenStreetMap etiketleri',
  overtureCategories: 'Overture kategorileri',
  wikidataClasses: 'Wikidata sınıfları',
  schemaTypes: 'schema.org türleri',
  deleted: '“{name}” profiliniz silindi.',
  propose: 'Sözcük öner',
  proposeHint:
    'Etiketli sayfalardan ve doğrulanmış kayıtlardan öğrenildi: bu türden {sites}, öteki türlerden {others} site.',
  noProposals:
    'Öne çıkan yeni sözcük yok. Bir bölge toplayın ya da daha çok sayfa etiketleyip yeniden deneyin.',
  proposal: '{role} · {language} · bu türden {sites}, ötekilerden {others} sitede',
  addTicked: 'İşaretli sözcükleri ekle',
};
