import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { jsonLines, noren, scratchFolder } from '../../support/cli.ts';
import { toJsonLines, topicRows } from '../../support/topics.ts';
import { serveWeb } from '../../support/web.ts';

/** A data folder, and a working folder with these files. `run` expects success, and `attempt` does not. */
function workplace(files: Record<string, string | Buffer> = {}, env?: Record<string, string>) {
  const [home, cwd] = [scratchFolder(), scratchFolder()];
  const all = {
    'train.jsonl': toJsonLines(topicRows(8)),
    'test.jsonl': toJsonLines(topicRows(2, 2)),
    ...files,
  };
  for (const [name, content] of Object.entries(all)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  }
  const attempt = (line: string, ...more: string[]) =>
    noren([...line.split(' '), ...more], { home, cwd, env });
  async function run(line: string, ...more: string[]) {
    const result = await attempt(line, ...more);
    expect(result.code, result.stderr).toBe(0);
    return result;
  }
  const json = async (line: string) => jsonLines((await run(`${line} --json`)).stdout);
  const counts = async (model: string) =>
    Object.fromEntries((await json(`models classes ${model}`)).map((row) => [row.className, row.labels]));
  return { cwd, attempt, run, json, counts };
}

const EXPECTED = topicRows(2, 2).map(({ label }) => label);

describe('train', () => {
  it('learns a file once however often it is given, and classify answers in order', async () => {
    const { run, json, counts } = workplace();
    await run('train train.jsonl --model m');
    await run('train train.jsonl --model m');
    expect(await counts('m')).toEqual({ cooking: 8, music: 8, sailing: 8 });
    const answers = await json('classify test.jsonl --model m');
    expect(answers.map(({ label }) => label)).toEqual(EXPECTED);
    expect(answers[0].score).toBeGreaterThan(0.5);
  });

  it.each([
    ['{"label": "music", "te', 'not valid JSON'],
    ['{"text": "violin"}', 'no label'],
    ['{"label": "music"}', 'no "html", "text" or "path"'],
    ['{"label": "music", "path": "gone.html"}', 'gone.html'],
  ])('names the broken line %s, and changes nothing', async (line, cause) => {
    const { run, attempt } = workplace({
      'bad.jsonl': `\ufeff{"label":"new","text":"x"}\r\n\r\n${line}\r\n`,
    });
    await run('train train.jsonl --model m');
    const before = await run('models export m');
    const { code, stderr } = await attempt('train bad.jsonl --model m --preset paper');
    expect(code).toBe(1);
    expect(stderr).toMatch(/^noren: bad.jsonl, line 3: .*\n$/);
    expect(stderr).toContain(cause);
    expect((await run('models export m')).stdout).toBe(before.stdout);
  });

  it('reads spreadsheets, folders and paths relative to their file', async () => {
    const { run, counts } = workplace({
      'table.csv': Buffer.from(
        '\ufeffHaberler\r\n\r\nMetin;Kategori\r\n"Keman; ""piyano""\nve koro";müzik\r\n',
        'utf16le',
      ),
      'bare.csv': 'sailing,The mast and the anchor\n',
      'pages/cooking/a.html': '<p>Dough',
      'pages/cooking/2026/b.txt': 'Garlic',
      'pages/cooking/photo.jpg': 'JFIF',
      'pages/cooking/.DS_Store': '',
      'lists/paths.jsonl': '{"label": 7, "path": "../pages/cooking/a.html", "url": "seven.example"}',
    });
    const { stderr } = await run('train table.csv bare.csv pages lists/paths.jsonl --model m');
    expect(await counts('m')).toEqual({ 7: 1, cooking: 2, müzik: 1, sailing: 1 });
    expect(stderr).toContain('photo.jpg');
  });

  it('fetches URL lists and bookmark folders, passing over what is dead or barred', async () => {
    const web = await serveWeb({
      'http://boats.example/': '<p>Mast and anchor',
      'http://boats.example/robots.txt': 'User-agent: Noren\nDisallow: /private',
      'http://boats.example/private': '<p>Crew only',
      'http://band.example/': '<p>Violin and choir',
    });
    const bookmarks = `<!DOCTYPE NETSCAPE-Bookmark-file-1><DL><DT><H3>Bookmarks bar</H3><DL>
      <DT><A HREF="http://loose.example/">Loose</A><DT><H3>music</H3><DL><DT><A HREF="http://band.example/">Band</A></DL></DL></DL>`;
    const list = '# boats\nboats.example\nboats.example/gone\nboats.example/private\n';
    const { run, counts } = workplace({ 'sailing.txt': list, 'bookmarks.html': bookmarks }, web.env);
    await run('settings delayMs=0');
    const { stderr } = await run('train sailing.txt bookmarks.html --model m');
    await web.close();
    expect(await counts('m')).toEqual({ music: 1, sailing: 1 });
    expect(stderr).toMatch(/boats.example\/gone.*404/);
    expect(stderr).toMatch(/boats.example\/private.*robots.txt/);
    expect(web.requests.map(({ path }) => path)).not.toContain('/private');
  });
});

it('keeps the output of classify in step with broken lines', async () => {
  const { run } = workplace({
    'mixed.jsonl': '{"text":"violin"}\nbroken\n{"path":"gone"}\n{"html":"<p>anchor"}\n',
  });
  await run('train train.jsonl --model m');
  const { stdout, stderr } = await run('classify mixed.jsonl --model m --json');
  expect(jsonLines(stdout).map(({ label }) => label)).toEqual(['music', null, null, 'sailing']);
  expect(stderr).toMatch(/line 2.*\n.*line 3/);
});

it('evaluates on a file, cross-validates, and writes a report in which text stays text', async () => {
  const wrong = {
    label: 'music',
    text: 'oven dough',
    title: '<script>alert(1)</script>',
    url: 'javascript:alert(1)',
  };
  const { run, json, cwd } = workplace({ 'hard.jsonl': toJsonLines([...topicRows(1, 3), wrong]) });
  await run('train train.jsonl --model m');
  const [tested] = await json('eval hard.jsonl --model m --html report.html');
  expect(tested).toMatchObject({
    pages: 4,
    accuracy: 0.75,
    mistakes: [{ actual: 'music', predicted: 'cooking' }],
  });
  const report = readFileSync(join(cwd, 'report.html'), 'utf8');
  expect(report).toContain('&lt;script&gt;');
  expect(report).not.toMatch(/<script|href=/);
  expect(await json('eval --model m')).toMatchObject([{ pages: 24, accuracy: 1 }]);
  expect(await json('eval train.jsonl --folds 3 --preset paper')).toMatchObject([{ pages: 24, accuracy: 1 }]);
});

describe('models', () => {
  it('renames, merges and deletes classes, and undoes the latest run', async () => {
    const { run, json, counts } = workplace({ 'more.jsonl': '{"label":"taxes","text":"The budget"}' });
    await run('train train.jsonl --model m');
    await run('train more.jsonl --model m');
    await run('models undo m');
    await run('models merge-classes m music sailing --into leisure');
    await run('models rename-class m cooking food');
    expect(await counts('m')).toEqual({ food: 8, leisure: 16, taxes: 0 });
    await run('models delete-class m taxes');
    expect(Object.keys((await json('classify test.jsonl --model m'))[0].scores)).toEqual(['food', 'leisure']);
  });

  it('keeps a rename when the same file is trained again, and undoes that run alone', async () => {
    const { run, json, counts } = workplace();
    await run('train train.jsonl --model m');
    await run('models rename-class m cooking food');
    expect((await run('train train.jsonl --model m')).stderr).toContain('"cooking" was renamed');
    await run('models undo m');
    expect(await counts('m')).toEqual({ food: 8, music: 8, sailing: 8 });
    expect(await json('eval test.jsonl --model m')).toMatchObject([{ accuracy: 1 }]);
  });

  it('keeps keyword edits through refits, and applies a new selector to old labels', async () => {
    const { run, json } = workplace({
      'page.jsonl': '{"label":"music","html":"<p>The <em>harp</em> of the"}',
    });
    await run('train page.jsonl --model m --preset paper');
    await run('models edit-keyword m music anchor --multiplier 500');
    await run('train train.jsonl --model m --tag em=7');
    expect(await json('models keywords m --class music --search harp')).toMatchObject([
      { count: 1, multiplier: 7 },
    ]);
    expect(await json('models keywords m --limit 1')).toMatchObject([
      { root: 'anchor', multiplier: 500, edited: true },
    ]);
  });

  it.each([[[]], [['--no-labels']]])(
    'exports %j and imports a model that answers the same',
    async (flags) => {
      const { run, json, counts } = workplace({ 'more.jsonl': '{"label":"taxes","text":"The budget"}' });
      await run('train train.jsonl --model m --min-length 2');
      await run('models export m m.json', ...flags);
      const { stdout } = await run('models import m.json --model copy');
      expect(stdout.includes('imported without its labels')).toBe(flags.length > 0);
      expect(await json('classify test.jsonl --model copy')).toEqual(
        await json('classify test.jsonl --model m'),
      );
      expect((await counts('copy')).music).toBe(flags.length > 0 ? 0 : 8);
      await run('train more.jsonl --model copy');
      const answers = await json('classify test.jsonl more.jsonl --model copy');
      expect(answers.map(({ label }) => label)).toEqual([...EXPECTED, 'taxes']);
    },
  );

  // Without labels there is no refit, so that file fails if features ever change under the same format.
  it.each(['model-v1.json', 'model-v1-no-labels.json'])('opens %s, of the first format', async (file) => {
    const { run, json } = workplace();
    await run('models import', resolve('test/fixtures', file));
    expect((await json('classify test.jsonl --model hobbies')).map(({ label }) => label)).toEqual(EXPECTED);
  });

  it('treats the lodging model like any other', async () => {
    const inn = {
      label: 'list',
      url: 'http://inn.example/',
      html: '<title>Hotel Yuki</title><p>Rooms and rates',
    };
    const { run, json } = workplace({ 'inn.jsonl': toJsonLines([inn]) });
    await run('train inn.jsonl --model lodging');
    await run('models export lodging lodging.json');
    await run('models import lodging.json --replace');
    expect(await json('models labels lodging')).toMatchObject([{ className: 'list', url: inn.url }]);
    expect(await json('eval inn.jsonl --model lodging')).toMatchObject([{ accuracy: 1 }]);
  });

  it.each([
    ['classify test.jsonl --model none', 'no model "none"'],
    ['train gone.jsonl --model m', 'gone.jsonl'],
    ['train empty.jsonl --model m', 'No labelled page'],
    ['train train.jsonl --model lodging', 'line 1: The lodging model has no class "cooking"'],
    ['train train.jsonl --model m --tag p[[=2', 'not a CSS selector'],
    ['train train.jsonl --model m --word-types nuon', 'noun,verb'],
    ['models import train.jsonl', 'not a model'],
    ['models import newer.json', 'newer Noren'],
    ['models frobnicate', 'frobnicate'],
  ])('answers "%s" with one clear line', async (line, cause) => {
    const { attempt } = workplace({ 'empty.jsonl': '', 'newer.json': '{"kind":"noren-model","version":2}' });
    const { code, stderr } = await attempt(line);
    expect(code).not.toBe(0);
    expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(cause)]);
  });
});
