import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { UserError } from '../../core/errors.ts';
import { fileProblem } from '../../core/messages/english.ts';
import type { Training, Upload } from '../../core/protocol/routes/models.ts';
import { describeFailure } from '../failure.ts';
import { removeTree, temporaryFolder } from '../inputs/temporary.ts';
import type { Database } from '../store/database.ts';
import { homeOf } from '../store/open.ts';
import type { Report } from '../runs/job.ts';
import { train } from './train.ts';

const MOST_WARNINGS = 100;

/** Trains from files that a browser sent, by laying them out as they were on the user's disk. */
export async function trainFromUploads(
  db: Database,
  { model, files, className }: { model: string; files: Upload[]; className?: string },
  report: Report,
): Promise<Training> {
  const folder = temporaryFolder(homeOf(db));
  const asSent = (message: string): string => message.replaceAll(folder + sep, '');
  const warnings: string[] = [];
  const warn = (message: string): void =>
    void (warnings.length < MOST_WARNINGS && warnings.push(asSent(message)));
  try {
    const paths = writeUploads(folder, files);
    const message = await train(db, model, paths, { className, confinedTo: folder, warn, report });
    return { state: 'done', message, warnings };
  } catch (error) {
    return { state: 'failed', message: asSent(describeFailure(error)), warnings };
  } finally {
    removeTree(folder);
  }
}

/** Returns the files and folders at the top. */
function writeUploads(folder: string, files: Upload[]): string[] {
  const tops = files.map(({ name, base64 }) => {
    const parts = name.split(/[\\/]/);
    if (parts.some((part) => /^\.{0,2}$|\0/.test(part)))
      throw new UserError(fileProblem('notAFileName', { name }));
    const path = join(folder, ...parts);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, base64, 'base64');
    return join(folder, parts[0]!);
  });
  return [...new Set(tops)];
}
