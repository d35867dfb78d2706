import { inspect } from 'node:util';
import { Command, CommanderError } from 'commander';
import { codeOf } from '../../core/errors.ts';
import { describeFailure } from '../failure.ts';
import { version } from '../paths.ts';
import { commandGroups } from './command-list.ts';
import { note } from './common/output.ts';

interface CommandModule {
  define(command: Command): void;
}

async function buildProgram(wanted: string | undefined): Promise<Command> {
  const program = new Command('noren')
    .description("Tells a lodging's official site from portals and copies.")
    .version(version)
    .exitOverride()
    .configureOutput({
      outputError: (text) =>
        note(
          `noren: ${text
            .replace(/^error: /, '')
            .trim()
            .replace(/\n/g, ' ')}`,
        ),
    });
  for (const [group, commands] of Object.entries(commandGroups)) {
    for (const [name, summary] of Object.entries(commands)) {
      const command = program.command(name).description(summary).helpGroup(`${group}:`);
      if (name === wanted) ((await import(`./commands/${name}.ts`)) as CommandModule).define(command);
    }
  }
  return program;
}

export async function main(args: string[]): Promise<void> {
  // `noren pages | head` closes the pipe early, which is no failure.
  process.stdout.on('error', (error) => process.exit(codeOf(error) === 'EPIPE' ? 0 : 1));
  try {
    const program = await buildProgram(args[0] === 'help' ? args[1] : args[0]);
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    process.exitCode = error instanceof CommanderError ? error.exitCode : 1;
    if (error instanceof CommanderError) return;
    note(process.env.NOREN_DEBUG ? inspect(error) : `noren: ${describeFailure(error)}`);
  }
}
