import 'fake-indexeddb/auto';
import { isDeepStrictEqual } from 'node:util';
import { deleteDB } from 'idb';
import { compareText } from '../../core/lists.ts';
import type { Establishment } from '../../core/protocol/establishment.ts';
import { verdictOf } from '../../extension/background/verdicts.ts';
import { keepRecords } from '../../extension/finder/kept-records.ts';
import { closeDatabase, DATABASE_NAME } from '../../extension/store/database.ts';
import { forgetListings, searchDirectory } from '../../extension/store/listings.ts';
import { openCompanion, type OpenDirectory } from './directory.ts';
import { readPlaces } from './places.ts';

export interface Agreement {
  verdicts: boolean[];
  entries: boolean[];
}

/** Each store makes its own ids and dates. */
const contentOf = ({ id: _id, checkedAt: _at, ...entry }: Establishment): string =>
  JSON.stringify(entry, (_, value: unknown) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => compareText(a, b)))
      : value,
  );

/** The extension's store, which takes the files as the sources of one destination, with every answer compared with the companion's. */
export const besideCompanion =
  (agreement: Agreement): OpenDirectory =>
  async () => {
    await closeDatabase();
    await deleteDB(DATABASE_NAME);
    forgetListings();
    const companion = await openCompanion();
    return {
      async importFile(name) {
        await companion.importFile(name);
        await keepRecords('city', {
          records: await readPlaces(name),
          isWhole: true,
          fromPrivateSource: false,
        });
      },
      async entries() {
        const own = (await searchDirectory({ limit: Infinity })).entries.map(
          ({ establishment }) => establishment,
        );
        const contents = new Set(own.map(contentOf));
        agreement.entries.push(...(await companion.entries()).map((entry) => contents.has(contentOf(entry))));
        return own;
      },
      async check(page) {
        const both = [await verdictOf(page), await companion.check(page)] as const;
        const [own, checked] = both.map((each) => ({
          ...each,
          establishmentId: each.establishmentId !== null,
        }));
        agreement.verdicts.push(isDeepStrictEqual(own, checked));
        return both[0];
      },
    };
  };
