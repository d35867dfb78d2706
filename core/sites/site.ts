import { getDomain } from 'tldts';
import { remember } from '../remember.ts';
import {
  CUSTOMER_FOLDERS,
  FOLDER_PROVIDERS,
  REGISTRY_LABELS,
  SITE_BUILDERS,
  VERSION_LABELS,
} from './providers.ts';

/*
 * A site is written as a host and the folders above its pages: `inn.example`, `isp.example/~inn`. A path is
 * the same notation carried on down to one page: `chain.example/hotels/kutchan`, `engine.example/book/?id=7`.
 */

interface Location {
  domain: string;
  /** The host, then the path's segments. */
  steps: string[];
  /** How many of the steps the address alone shows to be the site. */
  siteSteps: number;
  parameters: string[];
}

const INDEX_FILE = /^(index|default)\.\w+$/;
const PAGE_EXTENSION = /\.(s?html?|php\d?|aspx?|jsp|cgi)$/;
const ID_PARAMETER = /^[^=]*(id|code|cd|no|hotel|otel|property|yado|inn|tesis)=/;
const CAMPAIGN_PARAMETER = /^(utm_|gclid|fbclid|lang|locale|hl=|ref=|phpsessid|jsessionid|sid=)/;

/** The site that an address alone shows. Stored pages can reveal a narrower one, such as `isp.example/inn`. */
export function siteOf(url: string): string {
  const whole = wholeHostAt(url);
  if (whole) return whole.site;
  const { steps, siteSteps } = locate(url);
  return steps.slice(0, siteSteps).join('/');
}

/** Who answers for an address: a registered domain, or one customer of a known provider. */
export function domainOf(url: string): string {
  const whole = wholeHostAt(url);
  if (whole) return whole.domain;
  const { domain, steps, siteSteps } = locate(url);
  return siteSteps > 1 ? steps.slice(0, siteSteps).join('/') : domain;
}

/** The narrowest path that holds this page. */
export function pathOf(url: string): string {
  const { steps, parameters } = locate(url);
  const parameter = parameters.find((each) => ID_PARAMETER.test(each)) ?? parameters[0];
  return [...steps, ...(parameter ? [`?${parameter}`] : [])].join('/');
}

/** Every path that holds this page, from its site down. */
export function pathsOf(url: string): string[] {
  const { steps, siteSteps, parameters } = locate(url);
  const folders = steps.map((_, last) => steps.slice(0, last + 1).join('/')).slice(siteSteps - 1);
  return [...folders, ...parameters.map((parameter) => `${steps.join('/')}/?${parameter}`)];
}

export const isWithin = (path: string, site: string): boolean => path === site || path.startsWith(`${site}/`);

/** The key under which an establishment is found by one of its candidates' sites. */
export const siteKey = (site: string): string => `site:${site}`;

/** Look these up in `Establishment.keys` to find the establishments whose candidates hold an address. */
export const siteKeysOf = (url: string): string[] => pathsOf(url).map(siteKey);

interface Host {
  domain: string;
  /** Its name as a site's first step. */
  site: string;
  /** How many folders name a customer, if it is a known provider's. */
  customerDepth: number;
}

const PLAIN_ORIGIN = /^https?:\/\/[\w.:-]+(?=\/)/;
const MAY_NAME_CUSTOMER = new RegExp(String.raw`[\s\\~]|%7e|/(?:${[...CUSTOMER_FOLDERS].join('|')})/`, 'i');

/** The host, if the address plainly names no customer's folder on it. That spares most links the parsing. */
function wholeHostAt(url: string): Host | null {
  const origin = PLAIN_ORIGIN.exec(url)?.[0];
  const host = origin && !MAY_NAME_CUSTOMER.test(url) ? hostAt(origin) : null;
  return host?.customerDepth === 0 ? host : null;
}

const hostAt = remember((origin) => (URL.canParse(origin) ? hostOf(new URL(origin)) : null), 2000);

function hostOf({ hostname, port }: URL): Host {
  const fullHost = hostname.replace(/\.$/, '');
  const domain = registeredDomain(fullHost);
  const host = withoutVersion(fullHost, domain);
  const suffix = port && `:${port}`;
  const customerDepth = Math.max(...parentsOf(host).map((parent) => FOLDER_PROVIDERS.get(parent) ?? 0));
  return { domain: domain + suffix, site: host + suffix, customerDepth };
}

const locate = remember(parse, 2000);

function parse(url: string): Location {
  if (!URL.canParse(url)) return { domain: '', steps: [''], siteSteps: 1, parameters: [] };
  const parsed = new URL(url);
  const { origin, pathname, search } = parsed;
  const host = (url.startsWith('http') && hostAt(origin)) || hostOf(parsed);
  const segments = pathname
    .toLowerCase()
    .replace(/;.*/, '')
    .replaceAll('%7e', '~')
    .split('/')
    .filter(Boolean);
  if (INDEX_FILE.test(segments.at(-1) ?? '')) segments.pop();
  const folders = PAGE_EXTENSION.test(segments.at(-1) ?? '') ? segments.slice(0, -1) : segments;
  return {
    domain: host.domain,
    steps: [host.site, ...segments.map((segment) => segment.replace(PAGE_EXTENSION, ''))],
    siteSteps: 1 + Math.min(customerDepth(host, folders), folders.length),
    parameters: search
      .slice(1)
      .toLowerCase()
      .split('&')
      .filter((parameter) => parameter && !CAMPAIGN_PARAMETER.test(parameter))
      .slice(0, 8),
  };
}

const parentsOf = (host: string): string[] =>
  host.split('.').map((_, at, labels) => labels.slice(at).join('.'));

function registeredDomain(host: string): string {
  const domain = getDomain(host, { allowPrivateDomains: true }) ?? host;
  const parents = parentsOf(host);
  const shared = parents.findIndex(
    (parent) =>
      SITE_BUILDERS.has(parent) || (parent === domain && REGISTRY_LABELS.has(parent.split('.')[0] ?? '')),
  );
  const customer = parents[shared - 1];
  return customer && !customer.startsWith('www.') ? customer : domain;
}

function withoutVersion(host: string, domain: string): string {
  const [first = '', ...rest] = host.split('.');
  return host !== domain && VERSION_LABELS.has(first) ? withoutVersion(rest.join('.'), domain) : host;
}

function customerDepth(host: Host, folders: string[]): number {
  const tilde = folders.findIndex((folder) => /^~./.test(folder));
  if (tilde >= 0) return tilde + 1;
  if (CUSTOMER_FOLDERS.has(folders[0] ?? '') && folders.length > 1) return 2;
  return host.customerDepth;
}
