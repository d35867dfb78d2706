import { importText as t } from '../../messages/files.ts';
import type { ImportCounts } from '../../protocol/routes/exports.ts';

const MOST_NAMES = 10;

/** Why the count of entries is not the count of rows, and what the entries do not show. */
export const describeImport = (counts: ImportCounts): string[] =>
  (['merged', 'joined', 'hidden', 'unplaced', 'phonesLeft', 'sitesLeft'] as const).flatMap((key) => {
    const count = counts[key];
    return count ? t(key, { count }) : [];
  });

export const describeMissing = (names: string[], most = MOST_NAMES): string =>
  t('missing', {
    count: names.length,
    names: names.slice(0, most).join(', ') + (names.length > most ? ', …' : ''),
  });
