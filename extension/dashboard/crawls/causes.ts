import type { Locale } from '../../../core/reasons/wording.ts';
import type { FailureCause, SkipCause } from '../../../core/protocol/crawl.ts';
import { currentLocale } from '../../ui/i18n.ts';

const CAUSES: Record<string, Record<Locale, string>> = {
  dns: { en: 'No such host', ja: 'ホストが存在しない', tr: 'Böyle bir sunucu yok' },
  unreachable: { en: 'Host unreachable', ja: 'ホストに接続できない', tr: 'Sunucuya ulaşılamadı' },
  'connection-lost': { en: 'Connection lost', ja: '接続が切れた', tr: 'Bağlantı koptu' },
  tls: { en: 'Bad certificate', ja: '証明書の問題', tr: 'Geçersiz sertifika' },
  timeout: { en: 'No answer in time', ja: 'タイムアウト', tr: 'Zaman aşımı' },
  'too-slow': { en: 'Too slow', ja: '応答が遅すぎる', tr: 'Çok yavaş' },
  'too-large': { en: 'Too large', ja: 'サイズが大きすぎる', tr: 'Çok büyük' },
  'bad-answer': { en: 'Broken answer', ja: '不正な応答', tr: 'Bozuk yanıt' },
  'redirect-loop': { en: 'Redirect loop', ja: 'リダイレクトのループ', tr: 'Yönlendirme döngüsü' },
  'not-found': { en: 'Not found', ja: 'ページが見つからない', tr: 'Bulunamadı' },
  refused: { en: 'Access refused', ja: 'アクセス拒否', tr: 'Erişim reddedildi' },
  'rate-limited': { en: 'Asked to slow down', ja: 'アクセス頻度の制限', tr: 'Hız sınırına takıldı' },
  'server-error': { en: 'Server error', ja: 'サーバーエラー', tr: 'Sunucu hatası' },
  unreadable: { en: 'Unreadable page', ja: '読み取れないページ', tr: 'Okunamayan sayfa' },
  robots: { en: 'Barred by robots.txt', ja: 'robots.txt で禁止', tr: 'robots.txt engelledi' },
  nofollow: { en: 'Marked nofollow', ja: 'nofollow 指定', tr: 'nofollow işaretli' },
  'private-address': { en: 'Private address', ja: 'プライベートアドレス', tr: 'Özel ağ adresi' },
  'not-html': { en: 'Not a web page', ja: 'ウェブページではない', tr: 'Web sayfası değil' },
  'out-of-scope': { en: 'Out of scope', ja: '範囲外', tr: 'Kapsam dışı' },
  'too-deep': { en: 'Too deep', ja: '深さの上限を超過', tr: 'Çok derinde' },
  'off-topic': { en: 'Off topic', ja: 'トピック外', tr: 'Konu dışı' },
  trap: { en: 'Endless addresses', ja: '際限なく続くアドレス', tr: 'Sonu gelmeyen adresler' },
} satisfies Record<FailureCause | SkipCause, unknown>;

/** A cause that a newer companion has added is shown by its code. */
export function causeName(cause: string): string {
  return CAUSES[cause]?.[currentLocale()] ?? cause;
}
