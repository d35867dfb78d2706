import { knownHostKind } from './known-hosts.ts';
import { SECTION_FOLDERS, SHORT_LINK_HOSTS } from './providers.ts';
import { domainOf, pathOf, siteOf } from './site.ts';

/** `fr`, `en-gb`, `index.fr`, `hotels`: a step that leads to no one house. */
const GENERAL_STEP = /^(?:[a-z]{2}(?:[-_][a-z]{2,4})?|(?:index|default|home|accueil)\b.*|hotels?)$/;

export function isFrontPage(url: string): boolean {
  const steps = pathOf(url).slice(siteOf(url).length).split('/').filter(Boolean);
  return steps.every((step) => GENERAL_STEP.test(step) || SECTION_FOLDERS.has(step));
}

/** `all.chain.example` is the chain's own front door, and `paris.chain.example` one of its hotels. */
const isChainsFront = (url: string): boolean =>
  isFrontPage(url) && /^(?:(?:all|www\d*|hotels?|group)\.)?$/.test(siteOf(url).replace(domainOf(url), ''));

/** False for a short link, a portal, a social page and a chain's front page, which records often give. */
export function mayBeOwnAddress(url: string, profileName?: string): boolean {
  const kind = knownHostKind(url, profileName);
  if (kind === 'chain') return !isChainsFront(url);
  return kind === null && !SHORT_LINK_HOSTS.has(siteOf(url).split('/')[0] ?? '');
}
