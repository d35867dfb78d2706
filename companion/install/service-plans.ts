import { escapeUTF8 } from 'entities/escape';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { configFolder } from './browsers.ts';
import type { Machine } from './machine.ts';
import type { SystemCommand } from './system.ts';
import { commandsOfTask, taskXml } from './windows-task.ts';

/** How one platform keeps a program running from login. */
export interface ServicePlan {
  manager: string;
  file: string;
  content: string;
  encoding: 'utf8' | 'utf16le';
  enable: SystemCommand[];
  disable: SystemCommand[];
  /** Succeeds when the manager knows the service and will start it. */
  query: SystemCommand;
}

export const SERVE_ARGUMENTS = ['serve', '--unattended'];

/** `launcher` is used on Windows alone, where a task cannot set variables. */
export function servicePlan(machine: Machine, launcher: string): ServicePlan {
  if (machine.platform === 'win32') return logonTask(machine, launcher);
  return machine.platform === 'darwin' ? launchAgent(machine) : systemdUnit(machine);
}

const commandOf = (machine: Machine): string[] => [machine.node, machine.entry('noren'), ...SERVE_ARGUMENTS];

function systemdUnit(machine: Machine): ServicePlan {
  const quoted = (text: string): string => JSON.stringify(text).replaceAll('%', '%%');
  const systemctl = (...args: string[]): SystemCommand => ['systemctl', '--user', ...args];
  const content = [
    '[Unit]',
    'Description=Noren companion',
    '',
    '[Service]',
    `ExecStart=${commandOf(machine).map(quoted).join(' ').split('$').join('$$')}`,
    ...Object.entries(machine.variables).map(([name, value]) => `Environment=${quoted(`${name}=${value}`)}`),
    'Restart=on-failure',
    'RestartSec=10',
    '',
    '[Install]',
    'WantedBy=default.target',
    '',
  ].join('\n');
  return {
    manager: 'systemd',
    file: join(configFolder(machine), 'systemd/user/noren.service'),
    content,
    encoding: 'utf8',
    enable: [systemctl('daemon-reload'), systemctl('enable', '--now', 'noren')],
    disable: [systemctl('disable', '--now', 'noren')],
    query: systemctl('is-enabled', 'noren'),
  };
}

function launchAgent(machine: Machine): ServicePlan {
  const label = 'noren.companion';
  const domain = `gui/${userInfo().uid}`;
  const file = join(machine.userHome, 'Library/LaunchAgents', `${label}.plist`);
  const string = (text: string): string => `<string>${escapeUTF8(text)}</string>`;
  const variables = Object.entries(machine.variables).map(
    ([name, value]) => `<key>${name}</key>${string(value)}`,
  );
  const content = `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
  <key>Label</key>${string(label)}
  <key>ProgramArguments</key><array>${commandOf(machine).map(string).join('')}</array>
  <key>EnvironmentVariables</key><dict>${variables.join('')}</dict>
  <key>RunAtLoad</key><true/>
  <key>KeepAlive</key><dict><key>SuccessfulExit</key><false/></dict>
</dict>
</plist>
`;
  return {
    manager: 'launchd',
    file,
    content,
    encoding: 'utf8',
    enable: [['launchctl', 'bootstrap', domain, file]],
    disable: [['launchctl', 'bootout', `${domain}/${label}`]],
    query: ['launchctl', 'print', `${domain}/${label}`],
  };
}

function logonTask(machine: Machine, launcher: string): ServicePlan {
  const file = join(machine.dataHome, 'service', 'task.xml');
  const schtasks = commandsOfTask('Noren');
  return {
    manager: 'Task Scheduler',
    file,
    content: taskXml(launcher, { atLogon: true }),
    encoding: 'utf16le',
    enable: [schtasks('/create', '/xml', file, '/f'), schtasks('/run')],
    disable: [schtasks('/end'), schtasks('/delete', '/f')],
    query: schtasks('/query'),
  };
}
