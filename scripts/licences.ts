import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** No file of it is bundled, but the chains' domains in core/generated/ are derived from it. */
const CHAINS_SOURCE = 'node_modules/name-suggestion-index';

/** The licence text of each package that one of these bundled files belongs to, and of the data in every build. */
export function licencesOf(files: string[]): string {
  const folders = new Set(
    [CHAINS_SOURCE, ...files].flatMap(
      (file) => /^[^\0]*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file.replaceAll('\\', '/'))?.[0] ?? [],
    ),
  );
  const notices = [...folders].sort().map((folder) => {
    const { name, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Record<
      string,
      string
    >;
    const texts = readdirSync(folder)
      .filter((file) => /^licen[cs]e/i.test(file))
      .map((file) => readFileSync(join(folder, file), 'utf8').trim());
    return [`${name} (${license})`, ...texts].join('\n\n');
  });
  notices.push(readFileSync('scripts/turkish/NOTICE.txt', 'utf8').trim());
  return `${notices.join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}
