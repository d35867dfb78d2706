import { spawnSync } from 'node:child_process';
import { describe, expect, onTestFinished, test } from 'vitest';
import type { Plan } from '../../../companion/collect/common/plan.ts';
import { createCollection } from '../../../companion/collect/records.ts';
import { createCrawl } from '../../../companion/crawl/create.ts';
import { idleRuns, isBeingRun, withLease } from '../../../companion/runs/lease.ts';
import { openDatabase } from '../../../companion/store/open.ts';
import { scratchFolder } from '../../support/cli.ts';

describe.each([
  ['crawl', 'tally'],
  ['collection', 'progress'],
] as const)('the lease of a %s', (kind, column) => {
  function useRun() {
    const db = openDatabase(scratchFolder());
    onTestFinished(() => db.close());
    const id = kind === 'crawl' ? createCrawl(db, {}, { steered: true }) : createCollection(db, {} as Plan);
    const setOwner = (pid: number, heartbeatAt: number) =>
      db.run(`UPDATE ${kind}s SET owner_pid = ?, owner_token = 'other', heartbeat_at = ?`, pid, heartbeatAt);
    return { db, id, setOwner, run: { kind, id, reopen() {} } };
  }

  test('keeps others out, and is given up when the work fails', async () => {
    const { db, id, run } = useRun();
    const twice = withLease(db, run, () => withLease(db, run, async () => {}));
    await expect(twice).rejects.toThrow(`${kind} ${id} is already running`);
    expect(idleRuns(db, kind, "state = 'running'")).toEqual([id]);
  });

  test('lapses at once with its process, or when the heartbeat is old', () => {
    const { db, id, setOwner } = useRun();
    setOwner(process.ppid, Date.now());
    expect(isBeingRun(db, kind, id)).toBe(true);
    setOwner(process.ppid, Date.now() - 61_000);
    expect(isBeingRun(db, kind, id)).toBe(false);
    setOwner(spawnSync(process.execPath, ['--version']).pid, Date.now());
    expect(isBeingRun(db, kind, id)).toBe(false);
  });

  test('tells its owner of a stop and of a takeover', async () => {
    const { db, id, run, setOwner } = useRun();
    await withLease(db, run, async ({ save }) => {
      expect(save(column, {})).toBe('running');
      db.run(`UPDATE ${kind}s SET state = 'stopped'`);
      expect(save(column, {})).toBe('stopped');
      setOwner(process.ppid, Date.now());
      expect(save(column, {})).toBeUndefined();
    });
    expect(isBeingRun(db, kind, id)).toBe(true);
  });
});
