import type { directoryRoutes } from '../../../core/protocol/routes/directory.ts';
import type { Handlers } from './handlers.ts';

const queries = (): Promise<typeof import('../../directory/queries.ts')> =>
  import('../../directory/queries.ts');
const corrections = (): Promise<typeof import('../../directory/corrections.ts')> =>
  import('../../directory/corrections.ts');

export const directoryHandlers: Handlers<typeof directoryRoutes> = {
  'directory/list': async (query, { db }) => (await queries()).searchEstablishments(db, query),
  'directory/get': async ({ id }, { db }) => ({ establishment: (await queries()).readListed(db, id) }),
  'directory/correct': async ({ id, correction }, { db }) => ({
    establishment: (await corrections()).correctEstablishment(db, id, correction),
  }),
  'directory/undo-correction': async ({ id }, { db }) => ({
    establishment: (await corrections()).undoCorrection(db, id),
  }),
};
