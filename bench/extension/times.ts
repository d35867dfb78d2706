export const TIMES_HEADING =
  '| Milliseconds | Runs | Median | 95th percentile | Most | Target |\n|---|--:|--:|--:|--:|---|';

export function report(measure: string, times: number[], target = ''): void {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number): string => (sorted[Math.ceil(sorted.length * share) - 1] ?? NaN).toFixed(1);
  console.log(`| ${measure} | ${times.length} | ${at(0.5)} | ${at(0.95)} | ${at(1)} | ${target} |`);
}
