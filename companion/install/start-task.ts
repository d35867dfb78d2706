// Firefox on Windows ends all that its native host has started, as soon as the host exits. A scheduled task is
// out of its reach.
import { join } from 'node:path';
import { UserError } from '../../core/errors.ts';
import { ensureCompanion, ensureCompanionThrough } from '../daemon/client.ts';
import type { Presence } from '../daemon/presence.ts';
import { launcherName, launcherScript } from './launcher.ts';
import type { Machine } from './machine.ts';
import { SERVE_ARGUMENTS } from './service-plans.ts';
import { placeFile, runCommand, tryCommand } from './system.ts';
import { commandsOfTask, taskXml } from './windows-task.ts';

const schtasks = commandsOfTask('Noren for Firefox');

const needsStartTask = ({ platform }: Machine, browser: string): boolean =>
  platform === 'win32' && browser === 'Firefox';

export function installStartTask(machine: Machine, browsers: string[], folder: string): void {
  if (!browsers.some((browser) => needsStartTask(machine, browser))) return;
  const [launcher, file] = [join(folder, launcherName(machine, 'serve')), join(folder, 'task.xml')];
  placeFile(launcher, launcherScript(machine, 'noren', SERVE_ARGUMENTS));
  placeFile(file, Buffer.from(taskXml(launcher, { atLogon: false }), 'utf16le'));
  runCommand(schtasks('/create', '/xml', file, '/f'));
}

export function removeStartTask({ platform }: Machine): void {
  if (platform === 'win32') tryCommand(schtasks('/delete', '/f'));
}

/** Starts the companion, unless it runs, in a way that outlives the browser's native host. */
export function startForBrowser(machine: Machine, browser: string): Promise<Presence> {
  if (!needsStartTask(machine, browser)) return ensureCompanion(machine.dataHome);
  return ensureCompanionThrough(machine.dataHome, () => {
    const { ok, output } = tryCommand(schtasks('/run'));
    if (!ok)
      throw new UserError(`The companion's task did not run (${output}). Run \`noren install\` again.`);
  });
}
