import { InvalidArgumentError } from 'commander';

/** An option parser for a number with a unit. The result is a whole number of the unit whose size is 1. */
function quantity(units: Record<string, number>, examples: string): (text: string) => number {
  return (text) => {
    const [, digits, unit = ''] = /^(\d+(?:\.\d+)?) ?([a-z]*)$/.exec(text.toLowerCase()) ?? [];
    const value = Math.round(Number(digits) * (units[unit] ?? NaN));
    if (value >= 1 && Number.isSafeInteger(value)) return value;
    throw new InvalidArgumentError(`Expected a value such as ${examples}.`);
  };
}

export const bytes = quantity(
  { '': 1, k: 2 ** 10, kb: 2 ** 10, m: 2 ** 20, mb: 2 ** 20, g: 2 ** 30, gb: 2 ** 30 },
  '500KB, 200MB or 1.5GB',
);
export const seconds = quantity({ '': 1, s: 1, m: 60, h: 3600, d: 86_400 }, '90s, 30m or 2h');
export const minutes = quantity({ m: 1, h: 60, d: 1440, w: 10_080 }, '30m, 12h, 7d or 2w');
