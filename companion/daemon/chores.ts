import type { CompanionContext } from '../context.ts';

export function resumeWork(_context: CompanionContext): void {}
export function runDueChores(_context: CompanionContext): void {}
