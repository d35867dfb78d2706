import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, UserError } from '../../core/errors.ts';
import { ensureCompanion, stopCompanion } from '../daemon/client.ts';
import { launcherName, launcherScript } from './launcher.ts';
import type { Machine } from './machine.ts';
import { SERVE_ARGUMENTS, servicePlan, type ServicePlan } from './service-plans.ts';
import { placeFile, runCommand, tryCommand } from './system.ts';

const serviceFolder = (machine: Machine): string => join(machine.dataHome, 'service');
const launcherFile = (machine: Machine): string =>
  join(serviceFolder(machine), launcherName(machine, 'serve'));

export const planFor = (machine: Machine): ServicePlan => servicePlan(machine, launcherFile(machine));

export async function installService(machine: Machine): Promise<ServicePlan> {
  const plan = planFor(machine);
  // A companion that the manager did not start would hold the data folder against it.
  const wasRunning = await stopCompanion(machine.dataHome);
  await removeService(machine);
  if (machine.platform === 'win32')
    placeFile(launcherFile(machine), launcherScript(machine, 'noren', SERVE_ARGUMENTS));
  // The file may hold a proxy's password.
  placeFile(plan.file, Buffer.from(plan.content, plan.encoding), 0o600);
  try {
    plan.enable.forEach(runCommand);
  } catch (error) {
    if (wasRunning) await ensureCompanion(machine.dataHome);
    throw new UserError(
      `Wrote ${plan.file}, but ${messageOf(error)}. Start \`noren serve\` at login some other way.`,
    );
  }
  return plan;
}

/** False when there was none. */
export async function removeService(machine: Machine): Promise<boolean> {
  const plan = planFor(machine);
  if (!existsSync(plan.file)) return false;
  // Ending a task kills it, or only its console.
  if (machine.platform === 'win32') await stopCompanion(machine.dataHome);
  // These fail when the service is not loaded, which is the wanted end anyway.
  plan.disable.forEach(tryCommand);
  rmSync(plan.file);
  rmSync(serviceFolder(machine), { recursive: true, force: true });
  return true;
}

export function serviceState(machine: Machine): {
  state: 'absent' | 'enabled' | 'not-enabled';
  detail: string;
} {
  const plan = planFor(machine);
  if (!existsSync(plan.file)) return { state: 'absent', detail: 'not installed' };
  const { ok, output } = tryCommand(plan.query);
  return ok
    ? { state: 'enabled', detail: `${plan.manager} starts it at login (${plan.file})` }
    : {
        state: 'not-enabled',
        detail: `${plan.file} is written, but ${plan.manager} does not run it: ${output}`,
      };
}
