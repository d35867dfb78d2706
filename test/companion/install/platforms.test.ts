import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { DOMParser } from 'linkedom';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findCompanion, stopCompanion } from '../../../companion/daemon/client.ts';
import { describeFailure } from '../../../companion/failure.ts';
import { BROWSERS } from '../../../companion/install/browsers.ts';
import { launcherScript } from '../../../companion/install/launcher.ts';
import type { Machine } from '../../../companion/install/machine.ts';
import { registrationsFor } from '../../../companion/install/native-host.ts';
import { planFor } from '../../../companion/install/service.ts';
import { installStartTask, removeStartTask, startForBrowser } from '../../../companion/install/start-task.ts';
import { builtEntry, stableNode } from '../../../companion/paths.ts';
import { scratchFolder } from '../../support/cli.ts';
import { HAS_SHELL } from '../../support/platform.ts';

const machineOn = (platform: NodeJS.Platform): Machine => ({
  platform,
  userHome: '/u',
  configHome: undefined,
  dataHome: '/u/A & B',
  node: '/opt/node',
  entry: (name) => `/app/${name}.js`,
  variables: { NOREN_HOME: '/u/A & B', HTTP_PROXY: 'http://a%40b@proxy.example' },
});

const textsOf = (xml: string, tag: string) =>
  [...new DOMParser().parseFromString(xml, 'text/xml').querySelectorAll(tag)].map((node) => node.textContent);

test('macOS gets a launch agent and manifests under Application Support', () => {
  const machine = machineOn('darwin');
  expect(textsOf(planFor(machine).content, 'string')).toEqual(
    expect.arrayContaining(['/opt/node', '/app/noren.js', '/u/A & B']),
  );
  expect(registrationsFor(BROWSERS.at(-1)!, machine)[0]!.manifest).toBe(
    join('/u/Library/Application Support/Mozilla/NativeMessagingHosts/noren.companion.json'),
  );
});

test('Windows gets a logon task with no time limit, and registry keys', () => {
  const machine = machineOn('win32');
  expect(textsOf(planFor(machine).content, 'ExecutionTimeLimit')).toEqual(['PT0S']);
  expect(launcherScript(machine, 'noren')).toContain('set "HTTP_PROXY=http://a%%40b@proxy.example"\r\n');
  expect(registrationsFor(BROWSERS[0]!, machine)[0]!.registryKey).toBe(
    'HKCU\\Software\\Google\\Chrome\\NativeMessagingHosts\\noren.companion',
  );
});

test("Brave on macOS is also registered in Chrome's folder, and nowhere else twice", () => {
  const brave = BROWSERS.find(({ name }) => name === 'Brave')!;
  expect(registrationsFor(brave, machineOn('darwin')).map(({ manifest }) => manifest)).toEqual(
    ['BraveSoftware/Brave-Browser', 'Google/Chrome'].map((folder) =>
      join('/u/Library/Application Support', folder, 'NativeMessagingHosts/noren.companion.json'),
    ),
  );
  expect(registrationsFor(brave, machineOn('linux'))).toHaveLength(1);
});

test.each([
  ['/opt/homebrew/Cellar/node/24.1.0_1/bin/node', '/opt/homebrew/opt/node/bin/node'],
  ['/usr/local/Cellar/node@22/22.13.0/bin/node', '/usr/local/opt/node@22/bin/node'],
  ['/snap/node/10245/bin/node', '/snap/node/current/bin/node'],
  ['/u/.nvm/versions/node/v22.13.0/bin/node', '/u/.nvm/versions/node/v22.13.0/bin/node'],
])('Node at %s is stored as %s', (program, stored) => expect(stableNode(program)).toBe(stored));

test('Windows on Arm is told which Node to install', () => {
  const error = Object.assign(new Error("Cannot find module '@libsql/win32-arm64-msvc'\nRequire stack:"), {
    code: 'MODULE_NOT_FOUND',
  });
  expect(describeFailure(error)).toContain('x64 Node');
});

test.runIf(HAS_SHELL)('Firefox on Windows starts the companion through a task', async () => {
  const [home, folder] = [scratchFolder(), scratchFolder()];
  const machine = { ...machineOn('win32'), dataHome: home };
  const log = join(folder, 'schtasks.log');
  const serve = `NOREN_HOME='${home}' NOREN_PORT=0 '${process.execPath}' '${builtEntry('noren')}' serve`;
  const schtasks = `#!/bin/sh
echo "$1" >> '${log}'
[ "$1" != /run ] || { grep -q /create '${log}' || exit 1; ${serve} >/dev/null 2>&1 & }
`;
  writeFileSync(join(folder, 'schtasks'), schtasks, { mode: 0o755 });
  vi.stubEnv('PATH', folder + delimiter + process.env.PATH);
  onTestFinished(async () => {
    vi.unstubAllEnvs();
    await stopCompanion(home);
  });

  installStartTask(machine, ['Chrome', 'Edge'], folder);
  installStartTask(machineOn('darwin'), ['Firefox'], folder);
  expect(existsSync(log)).toBe(false);
  await expect(startForBrowser(machine, 'Firefox')).rejects.toThrow('noren install');

  installStartTask(machine, ['Firefox'], folder);
  const task = readFileSync(join(folder, 'task.xml'), 'utf16le');
  expect(textsOf(task, 'LogonTrigger')).toEqual([]);
  expect(textsOf(task, 'Arguments')).toEqual([`--headless "${join(folder, 'serve.cmd')}"`]);
  expect(await startForBrowser(machine, 'Firefox')).toEqual(findCompanion(home));
  await startForBrowser(machine, 'Firefox');
  removeStartTask(machine);
  expect(readFileSync(log, 'utf8')).toBe('/run\n/create\n/run\n/delete\n');
});
