import { basename } from 'node:path';
import { messageOf, UserError } from '../../../core/errors.ts';
import type { CollectRequest, SourceReport } from '../../../core/protocol/collection.ts';
import type { Settings } from '../../../core/protocol/settings.ts';
import type { Database } from '../../store/database.ts';
import { fileSource } from './file-source.ts';
import { SourceDown } from '../../../core/sources/common/reply.ts';
import { PoliteClient, type Politeness } from './service-client.ts';
import { services, type ServiceName } from '../../../core/sources/source-list.ts';
import type { Source } from '../../../core/sources/common/source.ts';

export interface SourceChoice {
  addresses: Partial<Record<ServiceName, string>>;
  files: string[];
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
  const isAnyNamed = files.length > 0 || services.some(({ name }) => named[name]);
  const addresses: SourceChoice['addresses'] = {};
  for (const { name } of services) {
    const wish = named[name];
    if (isAnyNamed && !wish) continue;
    const address = typeof wish === 'string' ? wish : settings[`${name}Url`];
    if (address) addresses[name] = address;
    else if (wish) throw new UserError(`${name} has no address: give one, or set ${name}Url in the settings`);
  }
  return { addresses, files };
}

/** The sources of one run. It keeps count for each, and lets none of them fail the others. */
export class OpenSources {
  readonly #members: OpenSource[] = [];
  readonly #options: OpenSourcesOptions;

  constructor(db: Database, { addresses, files }: SourceChoice, options: OpenSourcesOptions) {
    this.#options = options;
    for (const path of files) this.#seat(basename(path), fileSource(path), null);
    for (const { name, restMs, open } of services) {
      const address = addresses[name];
      if (!address) continue;
      const onWait = (seconds: number): void =>
        options.onNotice?.(`${name}: rate limit, waiting ${seconds} s`);
      const client = new PoliteClient(db, address, restMs, { ...options, onWait });
      this.#seat(name, open(address, client), client);
    }
  }

  get reports(): SourceReport[] {
    return this.#members.map(({ report }) => report);
  }

  /** The sources that answer this kind of question and have not been given up on. */
  able(question: keyof Source): OpenSource[] {
    return this.#members.filter(
      ({ source, failuresInARow }) => source[question] && failuresInARow < MOST_FAILURES_IN_A_ROW,
    );
  }

  /** An outage may have passed by now. */
  forgive(): void {
    for (const member of this.#members) if (member.failuresInARow < Infinity) member.failuresInARow = 0;
  }

  /** Undefined when the source failed, which is noted in its report. Only a stop is thrown. */
  async ask<Answer>(member: OpenSource, question: () => Promise<Answer>): Promise<Answer | undefined> {
    const { report } = member;
    try {
      const answer = await question();
      report.answered += 1;
      member.failuresInARow = 0;
      return answer;
    } catch (error) {
      this.#options.signal?.throwIfAborted();
      member.failuresInARow += error instanceof SourceDown ? Infinity : 1;
      report.problem = messageOf(error).replace(/\.$/, '');
      return undefined;
    }
  }

  #seat(name: string, source: Source, client: PoliteClient | null): void {
    const { answered = 0, found = 0 } = this.#options.reports?.[this.#members.length] ?? {};
    this.#members.push({
      source,
      report: { source: name, answered, found, problem: null },
      isFile: !client,
      isPrivate: () => client?.isPrivate ?? true,
      failuresInARow: 0,
    });
  }
}
