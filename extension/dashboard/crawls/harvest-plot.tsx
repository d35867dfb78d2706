import type { JSX } from 'preact';
import { crawlsText as t } from '../../../core/messages/crawls.ts';
import { common } from '../../../core/messages/dashboard.ts';
import { formatNumber } from '../../../core/messages/translator.ts';
import { formatPercent } from '../format.ts';

const GRID_RATES = [1, 0.75, 0.5, 0.25, 0];

export function HarvestPlot({ totals }: { totals: { pages: number; relevant: number }[] }): JSX.Element {
  const points = totals
    .filter(({ pages }) => pages > 0)
    .map(({ pages, relevant }) => ({ pages, rate: relevant / pages }));
  const [first, middle, last] = [points[0], points[(points.length - 1) >> 1], points.at(-1)];
  if (!first || !middle || !last || first.pages === last.pages) return <p class="muted">{t('noPlot')}</p>;

  const across = (pages: number): number => (pages - first.pages) / (last.pages - first.pages);
  const line = `M${points.map(({ pages, rate }) => `${across(pages)} ${1 - rate}`).join('L')}`;
  const summary = t('harvestSummary', {
    half: middle.pages,
    middle: formatPercent(middle.rate),
    pages: last.pages,
    last: formatPercent(last.rate),
  });
  return (
    <div class="plot" role="img" aria-label={summary}>
      <div class="rates">
        {GRID_RATES.map((rate) => (
          <span key={rate}>{formatPercent(rate)}</span>
        ))}
      </div>
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
        <path class="grid" d={GRID_RATES.map((rate) => `M0 ${rate}H1`).join('')} />
        <path class="area" d={`${line}V1H0z`} />
        <path class="line" d={line} />
      </svg>
      <div class="pages">
        <span>{formatNumber(first.pages)}</span>
        <span>{common('fetched')}</span>
        <span>{formatNumber(last.pages)}</span>
      </div>
    </div>
  );
}
