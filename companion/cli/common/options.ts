import { InvalidArgumentError, Option } from 'commander';
import { RENDER_MODES } from '../../../core/protocol/crawl.ts';

/** An option parser for whole numbers. */
export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= least && value <= most) return value;
    const range = most === Number.MAX_SAFE_INTEGER ? `${least} or more` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`Expected a whole number, ${range}.`);
  };
}

/** An option parser for flags that may repeat. */
export function repeated(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

export const renderOption = (): Option =>
  new Option(
    '--render <when>',
    "run pages' scripts in a browser; auto: if a page is empty without them (default: the setting, auto)",
  ).choices(RENDER_MODES);
