import type { AnalysisSetup } from '../crawl/visits/analysis.ts';
import { createLocalVisitor } from '../crawl/visits/local-visitor.ts';
import type { Visitor } from '../crawl/visits/visit.ts';
import type { RendererOptions } from '../render/renderer.ts';

const IDLE_MS = 60_000;

interface LoadedVisitor {
  visitor: Promise<Visitor>;
  users: number;
  idleTimer?: NodeJS.Timeout;
}

/** A worker's visitors, one for each setup in use. Each holds models and threads, so an idle one is closed. */
export class Visitors {
  readonly #loaded = new Map<string, LoadedVisitor>();
  readonly #fetchSetup: (hash: string) => Promise<AnalysisSetup>;
  readonly #options: RendererOptions;

  constructor(fetchSetup: (hash: string) => Promise<AnalysisSetup>, options: RendererOptions) {
    this.#options = options;
    this.#fetchSetup = fetchSetup;
  }

  async use<Result>(hash: string, work: (visitor: Visitor) => Promise<Result>): Promise<Result> {
    const loaded = this.#loaded.get(hash) ?? this.#load(hash);
    clearTimeout(loaded.idleTimer);
    loaded.users += 1;
    const visitor = await loaded.visitor;
    try {
      return await work(visitor);
    } finally {
      if (--loaded.users === 0) {
        loaded.idleTimer = setTimeout(
          () => this.#loaded.delete(hash) && void visitor.close(),
          IDLE_MS,
        ).unref();
      }
    }
  }

  #load(hash: string): LoadedVisitor {
    const visitor = this.#fetchSetup(hash).then((setup) => createLocalVisitor(setup, this.#options));
    const loaded = { visitor, users: 0 };
    loaded.visitor.catch(() => this.#loaded.delete(hash));
    this.#loaded.set(hash, loaded);
    return loaded;
  }
}
