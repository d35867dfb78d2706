import { randomUUID } from 'node:crypto';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const uploadsFolder = (home: string): string => join(home, 'uploads');

/** Keeps a file from the dashboard under its own name, so that a resumed collection can read it again. */
export function saveUpload(home: string, { name, base64 }: { name: string; base64: string }): string {
  const safeName = name
    .replace(/[^\p{L}\p{M}\p{N} ._()-]/gu, '_')
    .slice(-60)
    .replace(/^[. ]+|[. ]+$/g, '');
  const path = join(uploadsFolder(home), randomUUID(), safeName || 'file');
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, Buffer.from(base64, 'base64'));
  return path;
}

/** The user's own files are left alone. */
export function removeUploads(home: string, paths: string[]): void {
  for (const folder of paths.map((path) => dirname(path))) {
    if (dirname(folder) === uploadsFolder(home)) rmSync(folder, { recursive: true, force: true });
  }
}
