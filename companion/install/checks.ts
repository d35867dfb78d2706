import { once } from 'node:events';
import { existsSync, statfsSync } from 'node:fs';
import { createServer } from 'node:net';
import { findChromium, noChromium } from '../browser-programs.ts';
import { callCompanion, findCompanion } from '../daemon/client.ts';
import { configuredPort } from '../daemon/port.ts';
import { describeFailure } from '../failure.ts';
import { version } from '../paths.ts';
import { probeSources } from '../collect/sources/probe.ts';
import type { Database } from '../store/database.ts';
import { readSettings } from '../store/meta.ts';
import { ensureHome, openDatabase } from '../store/open.ts';
import { pairedBrowsers } from '../store/pairings.ts';
import { megabytes, storedBytes } from '../store/size.ts';
import type { Machine } from './machine.ts';
import { browsersOf, readReceipt } from './native-host.ts';
import { serviceState } from './service.ts';

/** `detail` says how to mend anything that is not ok. A warning does not keep Noren from working. */
type CheckResult = { state: 'ok' | 'warning' | 'problem'; detail: string };
export type Check = CheckResult & { name: string };

const ok = (detail: string): CheckResult => ({ state: 'ok', detail });
const warning = (detail: string): CheckResult => ({ state: 'warning', detail });
const problem = (detail: string): CheckResult => ({ state: 'problem', detail });

const LEAST_FREE_BYTES = 200 * 2 ** 20;

async function attempt(name: string, check: () => CheckResult | Promise<CheckResult>): Promise<Check> {
  try {
    return { name, ...(await check()) };
  } catch (error) {
    return { name, ...problem(describeFailure(error)) };
  }
}

export async function runChecks(machine: Machine, { offline }: { offline: boolean }): Promise<Check[]> {
  const home = machine.dataHome;
  let db: Database | undefined;
  const checks = [
    await attempt('Node', checkNode),
    await attempt('Data folder', () => checkFolder(home)),
    await attempt('Database', () => {
      db = openDatabase(home, { thorough: true });
      return ok(`sound, ${megabytes(storedBytes(db))}`);
    }),
    await attempt('Port', () => checkPort(home)),
    await attempt('Native host', () => checkNativeHost(machine)),
    await attempt('Service', () => checkService(machine)),
    await attempt('Rendering', checkRendering),
  ];
  if (!db) return checks;
  checks.push({ name: 'Pairing', ...checkPairing(db) }, ...(offline ? [] : await checkSources(db)));
  db.close();
  return checks;
}

function checkNode(): CheckResult {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  const isRecent = major > 20 || (major === 20 && minor >= 19);
  return isRecent
    ? ok(process.version)
    : problem(`${process.version} is too old. Install Node 20.19 or later.`);
}

function checkFolder(home: string): CheckResult {
  ensureHome(home);
  const { bavail, bsize } = statfsSync(home);
  const detail = `${home}, ${megabytes(bavail * bsize)} free`;
  return bavail * bsize < LEAST_FREE_BYTES
    ? problem(`${detail}. Free some space, or set NOREN_HOME.`)
    : ok(detail);
}

async function checkPort(home: string): Promise<CheckResult> {
  const companion = findCompanion(home);
  if (companion) {
    const running = (await callCompanion(home, 'status', {})).version;
    if (running === version) return ok(`the companion answers on ${companion.port}`);
    return warning(
      `the running companion is ${running}, not ${version}. Run \`noren stop\`, then start it again.`,
    );
  }
  const port = configuredPort();
  const server = createServer();
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
    return ok(`${port} is free; the companion is not running`);
  } catch {
    return problem(`another program holds ${port}. Stop it, or set NOREN_PORT to a free port.`);
  } finally {
    server.close();
  }
}

function checkNativeHost(machine: Machine): CheckResult {
  const receipt = readReceipt(machine);
  if (!receipt?.registrations.length)
    return warning('browsers cannot start the companion. Run `noren install`.');
  const gone = [...receipt.needs, ...receipt.registrations.map(({ manifest }) => manifest)].find(
    (file) => !existsSync(file),
  );
  if (gone) return problem(`${gone} is gone. Run \`noren install\` again.`);
  if (receipt.version !== version) {
    return warning(`the installed extension is ${receipt.version}. Run \`noren install\`, then reload it.`);
  }
  return ok(`registered with ${browsersOf(receipt.registrations).join(', ')}`);
}

function checkService(machine: Machine): CheckResult {
  const { state, detail } = serviceState(machine);
  return state === 'not-enabled' ? problem(`${detail}. Run \`noren service install\` again.`) : ok(detail);
}

function checkRendering(): CheckResult {
  const program = findChromium();
  return program ? ok(program) : warning(`sites that scripts build cannot be read, because ${noChromium()}.`);
}

function checkPairing(db: Database): CheckResult {
  const browsers = pairedBrowsers(db);
  if (browsers.length > 0) return ok(browsers.join(', '));
  return warning("no browser is paired. Run `noren install`, or paste `noren pair`'s code in the extension.");
}

const NO_CONTACT =
  ', but may refuse a client that gives no contact: `noren settings contact=ADDRESS` sets yours';

/** A source that is down is only a warning, because `collect` goes on with the others. */
async function checkSources(db: Database): Promise<Check[]> {
  return (await probeSources(db)).map(({ name, title, address, problem: fault }) => {
    const setting = `noren settings ${name}Url=ADDRESS`;
    if (!address) return { name: title, ...ok(`off; \`${setting}\` turns it on`) };
    const advice = `Check the network, or choose another server with \`${setting}\`.`;
    const hint = name === 'wikidata' && !readSettings(db).contact ? NO_CONTACT : '';
    return {
      name: title,
      ...(fault ? warning(`${fault.replace(/\.$/, '')}. ${advice}`) : ok(`${address} answers${hint}`)),
    };
  });
}
