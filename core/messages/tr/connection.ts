export const connectionText = {
  connected: 'Yardımcı programa bağlı.',
  unpaired: 'Bunun için Noren yardımcı programı gerekir; henüz eşleştirilmedi.',
  offline: 'Yardımcı program çalışmıyor. “noren serve” ile başlatın.',
  'needs-consent': 'Noren’in sayfaları yardımcı programa iletmesi için Firefox izninizi istiyor.',
  'update-extension': 'Yardımcı program bu uzantıdan daha yeni. Uzantıyı güncelleyin.',
  'update-companion': 'Bu uzantı yardımcı programdan daha yeni. Yardımcı programı güncelleyin.',
};
