import { currentLocale, formatNumber } from '../../core/messages/translator.ts';

export function formatPercent(share: number, digits = 0): string {
  return formatNumber(share, { style: 'percent', maximumFractionDigits: digits });
}

export function formatBytes(bytes: number): string {
  const units = ['kilobyte', 'megabyte', 'gigabyte', 'terabyte'];
  const step = Math.max(
    0,
    units.findLastIndex((_, index) => bytes >= 1024 ** (index + 1)),
  );
  const amount = bytes / 1024 ** (step + 1);
  return formatNumber(amount, {
    style: 'unit',
    unit: units[step],
    maximumFractionDigits: amount < 10 ? 1 : 0,
  });
}

/** An imported entry's date may be any text. */
function formatMoment(moment: number | string, options: Intl.DateTimeFormatOptions): string {
  const date = new Date(moment);
  return Number.isNaN(date.getTime()) ? String(moment) : date.toLocaleString(currentLocale(), options);
}

export function formatDate(moment: number | string): string {
  return formatMoment(moment, { dateStyle: 'medium' });
}

export function formatTime(moment: number | string): string {
  return formatMoment(moment, { dateStyle: 'medium', timeStyle: 'short' });
}

export function formatLanguage(code: string): string {
  return new Intl.DisplayNames(currentLocale(), { type: 'language' }).of(code) ?? code;
}
