import { expect, test } from 'vitest';
import { addPageSummary } from '../../../companion/directory/intake.ts';
import { refreshDirectory } from '../../../companion/directory/refresh.ts';
import { openDatabase } from '../../../companion/store/open.ts';
import { noren, scratchFolder } from '../../support/cli.ts';
import { inn, listSite, NEIGHBOURS, summarise } from './town.ts';

test('noren correct finds an entry as a user would name it, and says what is wrong in one line', async () => {
  const home = scratchFolder();
  const db = openDatabase(home);
  const pages = listSite('board.example', [inn('ペンション雪あかり', 142, ''), ...NEIGHBOURS]);
  for (const [url, markup] of Object.entries(pages)) addPageSummary(db, summarise(url, markup));
  refreshDirectory(db);
  db.close();
  const correct = (...args: string[]) => noren(['correct', ...args], { home });
  const entry = async (...args: string[]) => JSON.parse((await correct(...args, '--json')).stdout);

  expect(await entry('0136-22-0142', '--site', 'inn.example', '--hide')).toMatchObject({
    officialUrl: 'http://inn.example/',
    confirmed: true,
  });
  expect((await entry('雪あかり', '--show', '--no-site')).correction).toEqual({
    officialUrl: null,
    hidden: false,
  });
  expect((await entry('雪あかり', '--undo')).correction).toBeUndefined();
  const onPortal = ['雪あかり', '--site', 'booking.com/hotel/jp/yukiakari.html'];
  expect(await correct(...onPortal)).toMatchObject({ code: 1, stderr: expect.stringContaining('add --yes') });
  expect((await entry(...onPortal, '--yes')).confirmed).toBe(true);
  expect(await correct('旅館', '--hide')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^noren: Several entries match.*\n$/),
  });
}, 60_000);
