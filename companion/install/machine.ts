import { homedir } from 'node:os';
import { builtEntry, dataHome, stableNode } from '../paths.ts';

/** A browser or a service manager does not read the shell's profile, so these are written into the launcher. */
const CARRIED_VARIABLES = /^(?:(?:https?|no)_proxy|NOREN_PORT|NOREN_CHROMIUM|NODE_EXTRA_CA_CERTS)$/i;

/** The facts about this computer that installing depends on. */
export interface Machine {
  platform: NodeJS.Platform;
  userHome: string;
  configHome: string | undefined;
  dataHome: string;
  node: string;
  entry(name: string): string;
  variables: Record<string, string>;
}

export function thisMachine(): Machine {
  const carried = Object.entries(process.env).filter(
    (entry): entry is [string, string] => CARRIED_VARIABLES.test(entry[0]) && !!entry[1],
  );
  return {
    platform: process.platform,
    userHome: homedir(),
    configHome: process.env.XDG_CONFIG_HOME || undefined,
    dataHome: dataHome(),
    node: stableNode(),
    entry: builtEntry,
    variables: { NOREN_HOME: dataHome(), ...Object.fromEntries(carried) },
  };
}
