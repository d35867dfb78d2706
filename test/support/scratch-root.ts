import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Vitest's global set-up: one folder for all scratch files, so that a failed test leaves none behind. */
export default function setUp() {
  const root = mkdtempSync(join(tmpdir(), 'noren-'));
  process.env.NOREN_SCRATCH = root;
  return () => rmSync(root, { recursive: true, force: true, maxRetries: 5 });
}
