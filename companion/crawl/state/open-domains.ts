import { domainOf } from '../../../core/sites/site.ts';
import type { Hosts } from '../politeness/hosts.ts';

/** The domains that have given pages in this run, until their queues first drain. */
export class OpenDomains {
  readonly #hosts: Hosts;
  readonly #hostsOf = new Map<string, Set<string>>();
  /** A portal that many sites link to drains again and again, and is too costly to survey each time. */
  readonly #drained = new Set<string>();

  constructor(hosts: Hosts) {
    this.#hosts = hosts;
  }

  notePage({ url, host }: { url: string; host: string }): void {
    const domain = domainOf(url);
    if (this.#drained.has(domain)) return;
    this.#hostsOf.set(domain, (this.#hostsOf.get(domain) ?? new Set<string>()).add(host));
  }

  /** Those with nothing more to fetch for now. Each is given once. */
  *takeDrained(): Generator<string> {
    for (const [domain, names] of this.#hostsOf) {
      if (![...names].every((name) => this.#hosts.isDrained(name))) continue;
      this.#hostsOf.delete(domain);
      this.#drained.add(domain);
      yield domain;
    }
  }
}
