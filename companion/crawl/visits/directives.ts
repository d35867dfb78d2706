import type { Page } from '../../../core/protocol/page.ts';
import { ROBOTS_TOKEN, type HeaderMap } from '../../net/headers.ts';

export interface Directives {
  noindex: boolean;
  nofollow: boolean;
}

const OWN_NAME = ROBOTS_TOKEN.toLowerCase();
/** These are written like a crawler's name: `max-snippet: 20`. */
const DIRECTIVES_WITH_VALUES = /^(max-[\w-]+|unavailable_after)$/;

/** The parts of one `X-Robots-Tag` line that speak to every crawler or to this one. */
function ownParts(line: string): string[] {
  let isOwn = true;
  return line.split(',').filter((part) => {
    const name = /^\s*([a-z][\w-]*)\s*:/.exec(part)?.[1];
    if (name && !DIRECTIVES_WITH_VALUES.test(name)) isOwn = name === OWN_NAME;
    return isOwn;
  });
}

/** What `<meta name="robots">` and `X-Robots-Tag` ask. The stricter wins. */
export function directivesOf({ meta }: Page, headers: HeaderMap): Directives {
  const fromHeaders = headers['x-robots-tag']?.toLowerCase().split('\n').flatMap(ownParts) ?? [];
  const text = [meta.robots, meta[OWN_NAME], ...fromHeaders].join(',').toLowerCase();
  const words = text.replace(/max-[\w-]+\s*:\s*[\w-]+/g, '').split(/[\s,:;]+/);
  const says = (word: string): boolean => words.includes(word) || words.includes('none');
  return { noindex: says('noindex'), nofollow: says('nofollow') };
}
