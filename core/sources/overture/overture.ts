import type { AsyncBuffer } from 'hyparquet';
import { sum } from '../../lists.ts';
import { sourceProblem } from '../../messages/english.ts';
import { lodgingProfile } from '../../profiles/profiles.ts';
import { DAY_MS, type ServiceClient } from '../client/client.ts';
import { SourceDown } from '../common/reply.ts';
import { boxAround, boxesMeet, type Box } from '../common/box.ts';
import type { Findings, Source } from '../common/source.ts';
import { latestRelease, type Release } from './catalogue.ts';
import { MOST_ROWS, readFooter, type Footer, type RowGroup } from './footer.ts';
import { FileGone, openRemoteFile } from './remote-file.ts';
import { readRowGroup, type Selection } from './row-groups.ts';

const NEARBY_KM = 1;
const GROUPS_AT_ONCE = 6;
/** A file never changes, and a new release comes each month. */
const KEEP_FOOTER_MS = 31 * DAY_MS;

/** One row group of one file. */
interface Part {
  key: string;
  file: AsyncBuffer;
  footer: Footer;
  group: RowGroup;
}

/*
 * catalogue -> latest release -> the files that meet the box -> their footers -> the row groups that meet the box
 */
export function openOverture(address: string, client: ServiceClient): Source {
  const release = (isFresh: boolean): Promise<Release> =>
    client.remember('release', { keepMs: DAY_MS, isFresh }, () => latestRelease(client, address));

  async function partsOfFile({ id, files }: Release, at: number, isFresh: boolean): Promise<Part[]> {
    const file = await openRemoteFile(client, files[at]!.url);
    const name = `${id}/${at}/${file.byteLength}`;
    const footer = await client.remember(`footer ${name}`, { keepMs: KEEP_FOOTER_MS, isFresh }, () =>
      readFooter(file),
    );
    return footer.groups.map((group, index) => ({ key: `${name}/${index}`, file, footer, group }));
  }

  async function partsIn(box: Box, isFresh: boolean): Promise<Part[]> {
    const current = await release(isFresh);
    const parts: Part[] = [];
    for (const [at, file] of current.files.entries()) {
      if (!boxesMeet(file.box, box)) continue;
      const all = await partsOfFile(current, at, isFresh);
      parts.push(...all.filter(({ group }) => !group.box || boxesMeet(group.box, box)));
      if (sum(parts.map(({ group }) => group.rows)) > MOST_ROWS) {
        throw new SourceDown(sourceProblem('manyPlaces', { count: MOST_ROWS / 1e6 }));
      }
    }
    return parts;
  }

  async function* readParts(parts: Part[], selection: Selection, isDone: (key: string) => boolean): Findings {
    const left = parts.filter(({ key }) => !isDone(key));
    let done = parts.length - left.length;
    while (left.length > 0) {
      const batch = left.splice(0, GROUPS_AT_ONCE);
      const reads = batch.map(({ file, footer, group }) => readRowGroup(file, footer, group, selection));
      // Nothing is left running when one fails.
      await Promise.allSettled(reads);
      for (const [at, { key }] of batch.entries()) {
        for (const record of await reads[at]!) yield { record };
        yield { step: { key, done: ++done, total: parts.length } };
      }
    }
  }

  async function* records(selection: Selection & { box: Box }, isDone = (_key: string) => false): Findings {
    try {
      yield* readParts(await partsIn(selection.box, false), selection, isDone);
    } catch (error) {
      if (!(error instanceof FileGone)) throw error;
      // The remembered release has expired, and the catalogue has a newer one.
      yield* readParts(await partsIn(selection.box, true), selection, isDone);
    }
  }

  return {
    declines({ place }, profile) {
      if (!profile.overture) return sourceProblem('noCategories', { name: profile.name });
      return place ? null : sourceProblem('needsPosition');
    },
    async *survey({ place, country }, profile, isDone) {
      if (place) yield* records({ box: place.box, profile, country }, isDone);
    },
    async *lookUp({ position, town, country }, profile) {
      const box = position ? boxAround(position, NEARBY_KM) : town;
      if (box && profile.overture) yield* records({ box, profile, country });
    },
    async probe() {
      const [part] = await partsOfFile(await release(true), 0, true);
      const selection = { profile: lodgingProfile, box: null, country: null };
      if (part) await readRowGroup(part.file, part.footer, part.group, selection);
    },
  };
}
