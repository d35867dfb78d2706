import { steadyNow } from '../../clock.ts';
import { PATIENCE_MS, type Hosts } from './hosts.ts';
import type { AnsweredOrigin, RobotsCache } from './robots-cache.ts';

/** With this many doubts open, the network is probed even though there is other work. */
const DOUBTS_BEFORE_PROBE = 3;
const PROBES_BEFORE_LOST = 4;
const FIRST_PROBE_GAP_MS = 1000;
const LONGEST_PROBE_GAP_MS = 30_000;

/**
 * Tells a dead site from a lost network, without contacting anyone outside the crawl.
 *
 *   no answer -> doubt --(any answer)--> cleared: the request gets its last try
 *                  \--(none comes)--> probe the robots.txt of hosts that answered before --(4 fail)--> lost
 */
export class NetworkWatch {
  readonly #hosts: Hosts;
  readonly #robots: RobotsCache;
  readonly #doubts: (() => void)[] = [];
  #isProbing = false;
  #failedProbes = 0;
  #nextProbeAt = 0;

  constructor(hosts: Hosts, robots: RobotsCache) {
    this.#hosts = hosts;
    this.#robots = robots;
  }

  get hasDoubts(): boolean {
    return this.#doubts.length > 0;
  }

  get isLost(): boolean {
    return this.#failedProbes >= PROBES_BEFORE_LOST;
  }

  doubt(onceCleared: () => void): void {
    this.#doubts.push(onceCleared);
  }

  noteAnswer(): void {
    this.#failedProbes = 0;
    this.#nextProbeAt = 0;
    for (const onceCleared of this.#doubts.splice(0)) onceCleared();
  }

  noteProbe(isAnswered: boolean): void {
    this.#isProbing = false;
    if (isAnswered || !this.hasDoubts) return;
    const gapMs = Math.min(FIRST_PROBE_GAP_MS * 2 ** this.#failedProbes, LONGEST_PROBE_GAP_MS);
    this.#failedProbes += 1;
    this.#nextProbeAt = steadyNow() + gapMs;
  }

  /** Sends a probe if one is called for. With no host to ask, the network is taken to work. */
  review(isIdle: boolean, now: number): void {
    if (!this.hasDoubts || this.#isProbing || now < this.#nextProbeAt) return;
    if (!isIdle && this.#doubts.length < DOUBTS_BEFORE_PROBE) return;
    const probeTargets = this.#probeTargets(now);
    const target = probeTargets[this.#failedProbes % probeTargets.length];
    if (!target) return isIdle ? this.noteAnswer() : undefined;
    this.#isProbing = true;
    const probe = {
      reason: 'probe',
      url: `${target.origin}/robots.txt`,
      allowPrivate: target.isPrivate,
    } as const;
    this.#hosts.edit(new URL(target.origin).host).robotsRequests.push(probe);
  }

  /** Hosts that have answered before and may be asked soon, those with the fewest failures first. */
  #probeTargets(now: number): AnsweredOrigin[] {
    return this.#robots
      .latestOrigins(20)
      .map((target) => ({ target, host: this.#hosts.edit(new URL(target.origin).host) }))
      .filter(({ host }) => Math.max(host.readyAt, host.asideUntil) < now + PATIENCE_MS)
      .sort((a, b) => a.host.failures - b.host.failures || a.host.readyAt - b.host.readyAt)
      .map(({ target }) => target);
  }
}
