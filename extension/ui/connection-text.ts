import { messageOf } from '../../core/errors.ts';
import { ConnectionError } from '../connection.ts';
import { translator } from './i18n.ts';

/** One sentence for each state of the connection, saying what to do about it. */
export const connectionText = translator({
  connected: {
    en: 'Connected to the companion.',
    ja: 'コンパニオンに接続しています。',
    tr: 'Yardımcı programa bağlı.',
  },
  unpaired: {
    en: 'This needs the Noren companion, which is not paired yet.',
    ja: 'この機能には Noren コンパニオンが必要です。まだペアリングされていません。',
    tr: 'Bunun için Noren yardımcı programı gerekir; henüz eşleştirilmedi.',
  },
  offline: {
    en: 'The companion is not running. Start it with “noren serve”.',
    ja: 'コンパニオンが起動していません。「noren serve」で起動してください。',
    tr: 'Yardımcı program çalışmıyor. “noren serve” ile başlatın.',
  },
  'needs-consent': {
    en: 'Firefox needs your permission before Noren may hand pages to the companion.',
    ja: 'ページをコンパニオンに渡すには、Firefox での許可が必要です。',
    tr: 'Noren’in sayfaları yardımcı programa iletmesi için Firefox izninizi istiyor.',
  },
  'update-extension': {
    en: 'The companion is newer than this extension. Update the extension.',
    ja: 'コンパニオンのほうが新しいバージョンです。拡張機能を更新してください。',
    tr: 'Yardımcı program bu uzantıdan daha yeni. Uzantıyı güncelleyin.',
  },
  'update-companion': {
    en: 'This extension is newer than the companion. Update the companion.',
    ja: '拡張機能のほうが新しいバージョンです。コンパニオンを更新してください。',
    tr: 'Bu uzantı yardımcı programdan daha yeni. Yardımcı programı güncelleyin.',
  },
});

export function describeProblem(error: unknown): string {
  return error instanceof ConnectionError ? connectionText(error.status) : messageOf(error);
}
