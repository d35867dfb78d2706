import { spawnSync } from 'node:child_process';
import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { codeOf, UserError } from '../../core/errors.ts';
import { fileError } from '../inputs/files.ts';

export type SystemCommand = [program: string, ...args: string[]];

export function tryCommand([program, ...args]: SystemCommand): { ok: boolean; output: string } {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    encoding: 'utf8',
    windowsHide: true,
    timeout: 60_000,
  });
  if (error)
    return { ok: false, output: codeOf(error) === 'ENOENT' ? `${program} is not installed` : error.message };
  return { ok: status === 0, output: `${stdout} ${stderr}`.replace(/\s+/g, ' ').trim() };
}

export function runCommand(command: SystemCommand): void {
  const { ok, output } = tryCommand(command);
  if (!ok) throw new UserError(`\`${command.join(' ')}\` failed: ${output}`);
}

export function placeFile(path: string, content: string | Uint8Array, mode = 0o644): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content, { mode });
    chmodSync(path, mode);
  } catch (error) {
    throw fileError('write', path, error);
  }
}
