import { readdirSync } from 'node:fs';

/** A folder's TypeScript files, without the `.DS_Store` or `Thumbs.db` that a file manager leaves. */
export const sourcesIn = (folder: string): string[] =>
  readdirSync(folder).filter((name) => name.endsWith('.ts'));
