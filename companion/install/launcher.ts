import type { Machine } from './machine.ts';

const shellWord = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;
const batchText = (text: string): string => text.replaceAll('%', '%%').replace(/["\r\n]/g, '');

/** A script that runs one of Noren's entry points with absolute paths and the user's variables. */
export function launcherScript(machine: Machine, entry: string, args: string[] = []): string {
  const command = [machine.node, machine.entry(entry), ...args];
  const variables = Object.entries(machine.variables);
  if (machine.platform === 'win32') {
    const sets = variables.map(([name, value]) => `set "${name}=${batchText(value)}"`);
    const call = command.map((word) => `"${batchText(word)}"`).join(' ');
    // The code page makes cmd.exe read a path such as C:\Users\山田 as UTF-8.
    return ['@echo off', 'chcp 65001 >nul', ...sets, call, ''].join('\r\n');
  }
  const exports = variables.map(([name, value]) => `export ${name}=${shellWord(value)}`);
  return ['#!/bin/sh', ...exports, `exec ${command.map(shellWord).join(' ')}`, ''].join('\n');
}

export const launcherName = (machine: Machine, name: string): string =>
  `${name}.${machine.platform === 'win32' ? 'cmd' : 'sh'}`;
