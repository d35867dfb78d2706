import { getDomainWithoutSuffix } from 'tldts';
import chains from '../generated/chains.json';
import { hostLists, type HostKind } from './host-lists.ts';

export type { HostKind };

const kindOfHost = new Map(
  Object.entries(hostLists).flatMap(([kind, hosts]) =>
    hosts
      .trim()
      .split(/\s+/)
      .map((host) => [host, kind as HostKind] as const),
  ),
);

const chainsOfProfile = new Map(Object.entries(chains).map(([profile, hosts]) => [profile, new Set(hosts)]));

/** The host of an absolute address, without the cost of parsing all of it. */
export const hostOf = (url: string): string =>
  /^https?:\/\/(?:[^/?#]*@)?(\[[^\]]*\]|[^/?#:]*)/i.exec(url)?.[1]?.toLowerCase() ?? '';

/** What a well-known host is. A chain counts only under its own profile: a burger chain runs no hotels. */
export function knownHostKind(url: string, profileName = 'lodging'): HostKind | null {
  const host = hostOf(url).replace(/\.$/, '');
  let isChain = false;
  for (let rest = host; rest.includes('.'); rest = rest.slice(rest.indexOf('.') + 1)) {
    const kind = kindOfHost.get(rest);
    if (kind && (kind !== 'chain' || profileName === 'lodging')) return kind;
    isChain ||= chainsOfProfile.get(profileName)?.has(rest) ?? false;
  }
  return kindOfHost.get(`${getDomainWithoutSuffix(host)}.*`) ?? (isChain ? 'chain' : null);
}

/** How chains spell themselves in their domains, less those so short that they occur by chance. */
export const chainLabels = (profileName: string): string[] =>
  [...(chainsOfProfile.get(profileName) ?? [])]
    .map((host) => (getDomainWithoutSuffix(host) ?? '').replace(/-|(?<=.{6})hotels?$/g, ''))
    .filter((label) => label.length >= 6);
