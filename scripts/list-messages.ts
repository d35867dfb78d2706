import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { sourcesIn } from './sources-in.ts';

const FOLDER = 'core/messages';

function write(file: string, lines: string[]): void {
  writeFileSync(
    `${FOLDER}/${file}`,
    ['// Written by `npm run generate`. Do not edit.', ...lines, ''].join('\n'),
  );
}

/** Joins `<locale>/popup.ts` into `popup.ts`, and so on. A module each, since bundles are split by module. */
export function listMessages(): void {
  const locales = readdirSync(FOLDER).filter((name) => !name.includes('.'));
  write('locales.ts', [
    `export const LOCALES = ['${locales.join("', '")}'] as const;`,
    'export type Locale = (typeof LOCALES)[number];',
  ]);
  for (const file of sourcesIn(`${FOLDER}/en`)) {
    const tables = readFileSync(`${FOLDER}/en/${file}`, 'utf8').match(/(?<=^export const )\w+/gm) ?? [];
    const byLocale = (table: string): string => locales.map((code) => `${code}: ${code}.${table}`).join(', ');
    write(file, [
      ...locales.map((code) => `import * as ${code} from './${code}/${file}';`),
      "import { translator } from './translator.ts';",
      ...tables.map((table) => `export const ${table} = /* @__PURE__ */ translator({ ${byLocale(table)} });`),
    ]);
  }
}
