import type { Command } from 'commander';
import type { ListQuery } from '../../learn/summary.ts';
import { wholeNumber } from '../common/options.ts';
import { note } from '../common/output.ts';

export interface ListingOptions {
  class?: string;
  search?: string;
  limit?: number;
  json?: boolean;
}

const SCREENFUL = 50;

export function addListingOptions(command: Command, searched: string): Command {
  return command
    .option('--class <name>', 'only of this class')
    .option('--search <text>', `only with this in the ${searched}`)
    .option('--limit <count>', `how many (default: ${SCREENFUL}, or all with --json)`, wholeNumber(1))
    .option('--json', 'print one JSON object a line');
}

export function listQueryOf(model: string, options: ListingOptions): ListQuery {
  const limit = options.limit ?? (options.json ? Number.MAX_SAFE_INTEGER : SCREENFUL);
  return { model, className: options.class, query: options.search, offset: 0, limit };
}

export function noteUnlisted(listed: number, total: number, things: string): void {
  if (total === 0) note(`No ${things} found.`);
  else if (listed < total) note(`${listed} of ${total} ${things}; --limit shows more.`);
}
