import type { Run } from './run.ts';
import type { Fault, Finding, Share } from './score.ts';

const SHARES: Record<Share, [label: string, target: string]> = {
  found: ['official sites found', '95% (crawl: 50%)'],
  right: ['named sites that are right', '97%'],
  confirmed: ['confirmed, of sites with two independent links', '70%'],
  otherLanguage: ['second-language sites judged official', '-'],
  siteless: ['listed, of lodgings with no site', '80%'],
};

const FAULTS: Record<Fault, [label: string, target: string]> = {
  wrongConfirmed: ['wrong sites confirmed', '0'],
  copyNamed: ['copies named', '0'],
  copyOfficial: ['copies judged official', '0'],
  twice: ['lodgings listed twice', '0'],
  otherBusiness: ['other businesses listed', '0'],
  otherTown: ["other towns' lodgings listed", '-'],
  notHome: ['right site, but not its home page', '-'],
};

function share(findings: Finding[]): string {
  const passed = findings.filter((finding) => finding.passed).length;
  return findings.length === 0
    ? '-'
    : `${((100 * passed) / findings.length).toFixed(1)}% (${passed}/${findings.length})`;
}

/** One column a method, pooled over its runs. */
export function measureTable(runs: Run[]): string[][] {
  const methods = [...new Set(runs.map(({ method }) => method))];
  const row = ([label, target]: [string, string], cell: (own: Run[]) => string | number): string[] => [
    label,
    target,
    ...methods.map((method) => String(cell(runs.filter((run) => run.method === method)))),
  ];
  const of = (own: Run[], measure: string): Finding[] =>
    own.flatMap(({ findings }) => findings).filter((finding) => finding.measure === measure);
  const most = (own: Run[], field: 'seconds' | 'requests' | 'searches'): number =>
    Math.max(...own.map((run) => run[field]));
  return [
    ['measure', 'target', ...methods],
    ...Object.entries(SHARES).map(([measure, heading]) => row(heading, (own) => share(of(own, measure)))),
    ...Object.entries(FAULTS).map(([measure, heading]) => row(heading, (own) => of(own, measure).length)),
    row(['seconds, slowest town', 'under 30'], (own) => most(own, 'seconds').toFixed(1)),
    row(['requests to sites, most', '-'], (own) => most(own, 'requests')),
    row(['requests to the search engine, most', '-'], (own) => most(own, 'searches')),
  ];
}

export function explainMisses({ findings }: Run): string[] {
  return Object.entries({ ...SHARES, ...FAULTS }).flatMap(([measure, [label]]) => {
    const misses = findings.filter((finding) => finding.measure === measure && !finding.passed);
    return misses.length === 0 ? [] : [`  ${label}:`, ...misses.map(({ detail }) => `    ${detail}`)];
  });
}
