import { siteOf } from '../../../core/sites/site.ts';
import type { CrawlSettings } from '../../../core/protocol/crawl.ts';

/** Whether `text` holds the pattern, in which `*` stands for anything. */
function holds(text: string, pattern: string): boolean {
  let from = 0;
  return pattern.split('*').every((part) => {
    const at = text.indexOf(part, from);
    from = at + part.length;
    return at >= 0;
  });
}

/** A pattern may be typed in letters that a URL holds escaped. */
const withEscapedForms = (patterns: string[]): string[] => [
  ...new Set(
    patterns.flatMap((pattern) => [
      pattern,
      pattern.replace(/[^!-~]+/gu, (text) =>
        new URLSearchParams({ text }).toString().slice(5).replaceAll('+', '%20'),
      ),
    ]),
  ),
];

/** Which links the user's settings let a crawl follow. Seeds are always in scope. */
export class Scope {
  readonly #settings: CrawlSettings;
  readonly #include: string[];
  readonly #exclude: string[];
  readonly #roots = new Set<string>();
  readonly #rootHosts = new Set<string>();

  constructor(settings: CrawlSettings, rootUrls: string[]) {
    this.#settings = settings;
    this.#include = withEscapedForms(settings.include);
    this.#exclude = withEscapedForms(settings.exclude);
    for (const url of rootUrls) this.addRoot(new URL(url));
  }

  addRoot(url: URL): void {
    this.#roots.add(this.#rootOf(url));
    this.#rootHosts.add(url.host);
  }

  isRootHost(host: string): boolean {
    return this.#rootHosts.has(host);
  }

  covers(url: URL): boolean {
    const matches = (pattern: string): boolean => holds(url.href, pattern);
    if (this.#exclude.some(matches)) return false;
    if (this.#include.length > 0 && !this.#include.some(matches)) return false;
    return this.coversHost(url);
  }

  /** `hosts` adds to the seeds' sites or hosts, and narrows the whole web. */
  coversHost(url: URL): boolean {
    const { scope, hosts } = this.#settings;
    if (hosts.some((host) => host === url.host || `.${url.hostname}`.endsWith(`.${host}`))) return true;
    return scope === 'web' ? hosts.length === 0 : this.#roots.has(this.#rootOf(url));
  }

  #rootOf(url: URL): string {
    return this.#settings.scope === 'site' ? siteOf(url.href) : url.host;
  }
}
