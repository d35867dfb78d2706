import robotsParser from 'robots-parser';
import { ROBOTS_TOKEN } from './headers.ts';

/** What one robots.txt asks of one crawler. Plain JSON. */
export interface RobotsRules {
  /** `allow:` and `disallow:` lines, with their paths in canonical form. */
  lines: string[];
  delayMs: number;
  sitemaps: string[];
}

export const NO_RULES: RobotsRules = { lines: [], delayMs: 0, sitemaps: [] };

interface Group {
  agents: string[];
  lines: string[];
  delayMs: number;
}

const escapeByte = (byte: string): string =>
  `%${byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`;

/** One spelling for equal paths (RFC 9309, 2.2.2), so that `/~inn` matches `/%7Einn`. */
function canonical(path: string): string {
  return path.replace(/%([\da-f]{2})|[^\w\-.~/?=&:@!*(),;+%]/gi, (found, hex?: string) => {
    if (!hex) return escapeByte(found);
    const character = String.fromCharCode(parseInt(hex, 16));
    return /[\w\-.~]/.test(character) ? character : found.toUpperCase();
  });
}

const canonicalRule = (rule: string): string =>
  rule.endsWith('$') ? `${canonical(rule.slice(0, -1))}$` : canonical(rule);

/**
 * Picks the groups for `token`. robots-parser then does the matching, but not this part: it ends a group at
 * a `Sitemap` line, and overlooks a group with no rules.
 */
export function parseRobots(bytes: Buffer, token = ROBOTS_TOKEN): RobotsRules {
  const groups: Group[] = [];
  const sitemaps: string[] = [];
  let takesAgents = false;
  // Latin-1 keeps every byte, whatever the encoding of paths and comments. The BOM may be cut short.
  for (const line of bytes
    .toString('latin1')
    .replace(/^\xef\xbb?\xbf?/, '')
    .split(/[\r\n]+/)) {
    const [, name = '', rest = ''] = /^[ \t]*([a-z-]+)[ \t]*:[ \t]*([^#]*)/i.exec(line) ?? [];
    const field = name.toLowerCase();
    const value = rest.replace(/(?<![ \t])[ \t]+$/, '');
    if (field === 'user-agent' && !takesAgents) groups.push({ agents: [], lines: [], delayMs: 0 });
    const group = groups.at(-1);
    if (field === 'sitemap') sitemaps.push(Buffer.from(value, 'latin1').toString());
    else if (field === 'user-agent') {
      group?.agents.push(/^\*(?!\S)|^[a-z_-]*/i.exec(value)?.[0].toLowerCase() ?? '');
      takesAgents = true;
    } else if (group && (field === 'allow' || field === 'disallow')) {
      if (value) group.lines.push(`${field}:${canonicalRule(value)}`);
      takesAgents = false;
    } else if (group && field === 'crawl-delay') {
      if (/^\d*\.?\d+$/.test(value)) group.delayMs = Math.min(Math.ceil(Number(value) * 1000), 2 ** 40);
      takesAgents = false;
    }
  }
  const groupsFor = (agent: string): Group[] => groups.filter(({ agents }) => agents.includes(agent));
  const own = groupsFor(token.toLowerCase());
  const chosen = own.length > 0 ? own : groupsFor('*');
  const delayMs = chosen.reduce((longest, group) => Math.max(longest, group.delayMs), 0);
  return { lines: chosen.flatMap(({ lines }) => lines), delayMs, sitemaps };
}

const ANY_ORIGIN = 'http://robots.invalid';

/** Tells whether a URL of the file's origin may be fetched. */
export function robotsMatcher({ lines }: RobotsRules): (url: string) => boolean {
  if (lines.length === 0) return () => true;
  const robots = robotsParser(`${ANY_ORIGIN}/robots.txt`, ['user-agent:*', ...lines].join('\n'));
  return (url) => {
    const { pathname, search, href } = new URL(url);
    const path = pathname + (search || (href.endsWith('?') ? '?' : ''));
    return (
      path === '/robots.txt' || robots.isAllowed(ANY_ORIGIN + canonical(path).replaceAll('*', '%2A')) === true
    );
  };
}
