import { readFileSync } from 'node:fs';
import { expect } from 'vitest';

const versionOf = (name: string) =>
  JSON.parse(readFileSync(`node_modules/${name}/package.json`, 'utf8')).version;

/** What every build must carry. `read` gives the text of one of its files. */
export function expectLicences(read: (file: string) => string) {
  expect(JSON.parse(read('turkish-words/lexicon.json'))).toHaveProperty('kit');
  expect(read('turkish-words/GPL-3.0.txt')).toContain('Version 3, 29 June 2007');
  const wordList = read('turkish-words/NOTICE.txt');
  expect(wordList).toContain(`nlptoolkit-dictionary ${versionOf('nlptoolkit-dictionary')}`);

  const notices = read('third-party-licences.txt');
  expect(notices).toContain(wordList.trim());
  for (const name of ['name-suggestion-index', 'libphonenumber-js', 'hyparquet', 'valibot'])
    expect(notices).toContain(`\n${name} ${versionOf(name)} (`);
  const withoutText = notices.split(/^-{80}$/m).filter((notice) => !/copyright|licen[cs]e/i.test(notice));
  expect(withoutText).toEqual([]);
}
