import { ChildProcess } from 'node:child_process';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createCrawl } from '../../../companion/crawl/create.ts';
import { runKinds } from '../../../companion/daemon/run-kinds.ts';
import { runJob } from '../../../companion/runs/job.ts';
import { openDatabase } from '../../../companion/store/open.ts';
import { scratchFolder } from '../../support/cli.ts';
import { serveWeb } from '../../support/web.ts';

test('a job opens no console, and stops cleanly where every signal kills, as on Windows', async () => {
  const { kill } = ChildProcess.prototype;
  vi.spyOn(ChildProcess.prototype, 'kill').mockImplementation(function (this: ChildProcess) {
    return kill.call(this, 'SIGKILL');
  });
  const spawned = vi.spyOn(ChildProcess.prototype as unknown as { spawn(options: object): void }, 'spawn');
  const stopping = new AbortController();
  const web = await serveWeb({ '/': '<a href="/next">Next</a>', '/next': '<p>Last' });
  onTestFinished(async () => {
    vi.restoreAllMocks();
    await web.close();
  });
  const db = openDatabase(scratchFolder());
  const id = createCrawl(
    db,
    { strategy: 'breadth-first', delayMs: 60_000 },
    { seeds: [{ url: `${web.origin}/` }] },
  );

  const ended = runJob(db, runKinds.crawl.job, { id }, { signal: stopping.signal });
  await expect.poll(() => web.requests.length, { timeout: 50_000 }).toBeGreaterThan(0);
  stopping.abort();
  await expect(ended).resolves.toContain('0 pages');
  expect(db.value('SELECT owner_pid FROM crawls')).toBeNull();
  expect(spawned).toHaveBeenCalledWith(expect.objectContaining({ windowsHide: true }));
});
