import brands from '../generated/brands.json';
import { knownHostKind } from './known-hosts.ts';
import { SECTION_FOLDERS, SHORT_LINK_HOSTS } from './providers.ts';
import { domainOf, pathOf, siteOf } from './site.ts';

/** `fr`, `en-gb`, `index.fr`, `hotels`: a step that leads to no one house. */
const GENERAL_STEP = /^(?:[a-z]{2}(?:[-_][a-z]{2,4})?|(?:index|default|home|accueil)\b.*|hotels?)$/;

const tellingSteps = (url: string): string[] =>
  pathOf(url)
    .slice(siteOf(url).length)
    .split('/')
    .filter((step) => step && !GENERAL_STEP.test(step) && !SECTION_FOLDERS.has(step));

export const isFrontPage = (url: string): boolean => tellingSteps(url).length === 0;

const brandKey = (text: string): string => text.toLowerCase().replace(/hotels?|resorts?|[^a-z\d]/g, '');
const BRANDS = new Set(brands.map(brandKey).filter(Boolean));

/** `all.chain.example` and `chain.example/its-brand` are front doors, and `paris.chain.example` one of its hotels. */
function isChainsFront(url: string): boolean {
  const labels = siteOf(url).replace(domainOf(url), '').split('.');
  const telling = labels.filter((label) => !/^(?:all|www\d*|hotels?|group)?$/.test(label));
  return [...telling, ...tellingSteps(url)].every((word) => BRANDS.has(brandKey(word)));
}

/** False for a short link, a portal, a social page and a chain's front page, which records often give. */
export function mayBeOwnAddress(url: string, profileName?: string): boolean {
  const kind = knownHostKind(url, profileName);
  if (kind === 'chain') return !isChainsFront(url);
  return kind === null && !SHORT_LINK_HOSTS.has(siteOf(url).split('/')[0] ?? '');
}
