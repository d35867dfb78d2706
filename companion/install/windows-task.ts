import { userInfo } from 'node:os';
import { escapeUTF8 } from 'entities/escape';
import type { SystemCommand } from './system.ts';

export const commandsOfTask =
  (name: string) =>
  (verb: string, ...args: string[]): SystemCommand => ['schtasks', verb, '/tn', name, ...args];

/** A task of the Task Scheduler, to be saved as UTF-16. Without a trigger it runs only when asked to. */
export function taskXml(launcher: string, { atLogon }: { atLogon: boolean }): string {
  const user = escapeUTF8([process.env.USERDOMAIN, userInfo().username].filter(Boolean).join('\\'));
  // By default a task ends after 72 hours and does not run on battery. conhost keeps its window hidden.
  return `\ufeff<?xml version="1.0" encoding="UTF-16"?>
<Task version="1.2" xmlns="http://schemas.microsoft.com/windows/2004/02/mit/task">
  <Triggers>${atLogon ? `<LogonTrigger><UserId>${user}</UserId></LogonTrigger>` : ''}</Triggers>
  <Principals>
    <Principal id="User"><UserId>${user}</UserId><LogonType>InteractiveToken</LogonType></Principal>
  </Principals>
  <Settings>
    <ExecutionTimeLimit>PT0S</ExecutionTimeLimit>
    <DisallowStartIfOnBatteries>false</DisallowStartIfOnBatteries>
    <StopIfGoingOnBatteries>false</StopIfGoingOnBatteries>
    <RestartOnFailure><Interval>PT1M</Interval><Count>10</Count></RestartOnFailure>
  </Settings>
  <Actions Context="User">
    <Exec><Command>conhost.exe</Command><Arguments>--headless "${escapeUTF8(launcher)}"</Arguments></Exec>
  </Actions>
</Task>
`;
}
