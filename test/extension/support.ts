import 'fake-indexeddb/auto';
import { deleteDB } from 'idb';
import { beforeEach } from 'vitest';
import type { Establishment } from '../../core/protocol/establishment.ts';
import type { LabelSummary } from '../../core/protocol/label.ts';
import type { Delta } from '../../core/protocol/routes/sync.ts';
import { closeDatabase, DATABASE_NAME } from '../../extension/store/database.ts';
import { forgetListings } from '../../extension/store/listings.ts';

beforeEach(async () => {
  await closeDatabase();
  await deleteDB(DATABASE_NAME);
  forgetListings();
});

export const entry = (id: string, fields: Partial<Establishment> = {}): Establishment => ({
  id,
  profile: 'lodging',
  name: id,
  aliases: [],
  phones: [],
  address: null,
  country: 'JP',
  position: null,
  officialUrl: null,
  confirmed: false,
  checkedAt: '2026-01-12T00:00:00.000Z',
  evidence: [],
  candidates: [],
  changes: [],
  keys: [`name:${id}`],
  ...fields,
});

export const label = (id: string, fields: Partial<LabelSummary> = {}): LabelSummary => ({
  id,
  model: 'lodging',
  className: 'official',
  scope: 'page',
  url: 'http://inn.example/',
  title: 'Inn',
  changedAt: 1,
  removed: false,
  ...fields,
});

export const delta = (entries: Establishment[], fields: Partial<Delta> = {}): Delta => ({
  storeId: 'store',
  reset: false,
  revision: 1,
  more: false,
  labels: [],
  models: [],
  establishments: entries.map((establishment) => ({ id: establishment.id, establishment })),
  ...fields,
});
