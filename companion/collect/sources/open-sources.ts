import { basename } from 'node:path';
import { messageOf, UserError } from '../../../core/errors.ts';
import { collectProblem } from '../../../core/messages/english.ts';
import type { CollectRequest, SourceReport } from '../../../core/protocol/collection.ts';
import type { FileChoices } from '../../../core/protocol/columns.ts';
import type { Settings } from '../../../core/protocol/settings.ts';
import type { Database } from '../../store/database.ts';
import { fileSource } from './file-source.ts';
import { SourceDown } from '../../../core/sources/common/reply.ts';
import type { Politeness } from '../../../core/sources/client/client.ts';
import { searchPlaces, type PlaceSearch } from '../../../core/sources/common/places.ts';
import { connectTo, type ServiceConnection } from './connection.ts';
import { openService } from '../../../core/sources/openers.ts';
import { SERVICES, type ServiceName } from '../../../core/protocol/services.ts';
import type { Source } from '../../../core/sources/common/source.ts';

export interface SourceChoice {
  addresses: Partial<Record<ServiceName, string>>;
  files: string[];
  /** Asked only where a place is, when Overture is named and no source that could say. */
  locators?: SourceChoice['addresses'];
  fileChoices?: FileChoices;
}

export interface OpenSource {
  source: Source;
  report: SourceReport;
  isFile: boolean;
  /** Whether the addresses that it gives may be private ones. */
  isPrivate(): boolean;
  failuresInARow: number;
}

export interface OpenSourcesOptions extends Omit<Politeness, 'onWait'> {
  /** The gap for a service of static files, which needs none unless the user asks for one. */
  fileDelayMs?: number;
  onNotice?(text: string): void;
  /** The counts so far, when work is resumed. */
  reports?: SourceReport[];
}

const MOST_FAILURES_IN_A_ROW = 3;

/** The named sources when any is named, and otherwise those that have an address in the settings. */
export function chooseSources(
  settings: Settings,
  named: CollectRequest['sources'] = {},
  files: string[] = [],
): SourceChoice {
  const isAnyNamed = files.length > 0 || SERVICES.some(({ name }) => named[name]);
  const addresses: SourceChoice['addresses'] = {};
  for (const { name } of SERVICES) {
    const wish = named[name];
    if (isAnyNamed && !wish) continue;
    const address = typeof wish === 'string' ? wish : settings[`${name}Url`];
    if (address) addresses[name] = address;
    else if (wish)
      throw new UserError(collectProblem('noSourceAddress', { source: name, setting: `${name}Url` }));
  }
  if (!addresses.overture || addresses.wikidata || addresses.overpass) return { addresses, files };
  const locators = {
    wikidata: settings.wikidataUrl ?? undefined,
    overpass: settings.overpassUrl ?? undefined,
  };
  return { addresses, files, locators };
}

/** The sources of one run. It keeps count for each, and lets none of them fail the others. */
export class OpenSources {
  readonly #sources: OpenSource[] = [];
  readonly #options: OpenSourcesOptions;

  constructor(db: Database, { addresses, files, fileChoices }: SourceChoice, options: OpenSourcesOptions) {
    this.#options = options;
    for (const path of files) this.#add(basename(path), fileSource(path, fileChoices), null);
    for (const service of SERVICES) {
      const { name, kind } = service;
      const address = addresses[name];
      if (!address) continue;
      const onWait = (seconds: number): void =>
        options.onNotice?.(`${name}: rate limit, waiting ${seconds} s`);
      const delayMs = kind === 'files' ? options.fileDelayMs : options.delayMs;
      const connection = connectTo(db, address, { ...options, delayMs, onWait });
      this.#add(name, openService(service, address, connection), connection);
    }
  }

  get reports(): SourceReport[] {
    return this.#sources.map(({ report }) => report);
  }

  /** The sources that answer this kind of question and have not been given up on. */
  answering(question: keyof Source): OpenSource[] {
    return this.#sources.filter(
      ({ source, failuresInARow }) => source[question] && failuresInARow < MOST_FAILURES_IN_A_ROW,
    );
  }

  /** Between rounds, since an outage may have passed. A source that threw `SourceDown` stays off. */
  resetFailures(): void {
    for (const open of this.#sources) if (open.failuresInARow < Infinity) open.failuresInARow = 0;
  }

  /** Undefined when the source failed, which is noted in its report. Only a stop is thrown. */
  async ask<Answer>(open: OpenSource, question: () => Promise<Answer>): Promise<Answer | undefined> {
    const { report } = open;
    try {
      const answer = await question();
      report.answered += 1;
      open.failuresInARow = 0;
      return answer;
    } catch (error) {
      this.#options.signal?.throwIfAborted();
      open.failuresInARow += error instanceof SourceDown ? Infinity : 1;
      report.problem = messageOf(error).replace(/\.$/, '');
      return undefined;
    }
  }

  /** `isAnswered` is false when no source could be asked. */
  async findPlaces(typed: string, country: string | null): Promise<PlaceSearch & { isAnswered: boolean }> {
    let isAnswered = false;
    const locators = this.answering('locate').map((open) => async (name: string) => {
      const places = await this.ask(open, async () => open.source.locate?.(name, country));
      isAnswered ||= places !== undefined;
      return places;
    });
    return { ...(await searchPlaces(typed, locators)), isAnswered };
  }

  #add(name: string, source: Source, connection: ServiceConnection | null): void {
    const { answered = 0, found = 0 } = this.#options.reports?.[this.#sources.length] ?? {};
    this.#sources.push({
      source,
      report: { source: name, answered, found, problem: null },
      isFile: !connection,
      isPrivate: () => connection?.isPrivate() ?? true,
      failuresInARow: 0,
    });
  }
}
