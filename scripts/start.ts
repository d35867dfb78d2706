// `npm start`: the demo town, a companion with a data folder of its own, and a browser paired with it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { interruptSignal } from '../companion/cli/common/run.ts';
import { stopCompanion } from '../companion/daemon/client.ts';
import { startCompanion } from '../companion/daemon/start.ts';
import { serveDemoTown, type DemoTown } from '../companion/demo/server.ts';
import { builtEntry, packageRoot } from '../companion/paths.ts';
import { newPairingCode } from '../companion/store/pairings.ts';
import { messageOf } from '../core/errors.ts';
import { findDemoBrowser, openBrowser, type DemoBrowser } from './demo-browser.ts';

const TOWN_PORT = 8136;
const demoFolder = join(packageRoot, '.demo');
const home = join(demoFolder, 'data');

process.env.NOREN_HOME = home;
// The town is on this computer, where a proxy could not reach it.
process.env.no_proxy = process.env.NO_PROXY = [process.env.NO_PROXY, '.localhost'].filter(Boolean).join(',');

async function noren(args: string[], stdout: 'inherit' | 'ignore' = 'inherit'): Promise<void> {
  const [code] = await once(
    spawn(process.execPath, [builtEntry('noren'), ...args], { stdio: ['inherit', stdout, 'inherit'] }),
    'close',
  );
  if (code !== 0) throw new Error(`noren ${args[0]} failed`);
}

/** The companion runs in this process, so that it ends with it however that comes about. */
async function showInBrowser(browser: DemoBrowser, town: DemoTown): Promise<void> {
  const { daemon, port, stopped } = await startCompanion(home, [0], interruptSignal());
  const code = newPairingCode(daemon.db, port);
  const { closed } = await openBrowser(browser, town, code, join(demoFolder, 'extension'));
  console.log(`The demo town is at ${town.urls.welcome}\nClose the browser, or press Ctrl-C, to stop.`);
  void closed.then(daemon.stop);
  await stopped;
}

async function showInTerminal(cause: string, town: DemoTown): Promise<void> {
  console.log(`${cause}, so Noren crawls the demo town from its tourist board and prints the directory.\n`);
  await noren(['crawl', town.urls.board, '--country', 'JP', '--delay', '0']);
  console.log();
  await noren(['directory']);
  console.log(`
To see the badge in your own browser:
  1. Chromium: open chrome://extensions, turn on Developer mode, and "Load unpacked" ${join(packageRoot, '.output', 'chrome-mv3')}
     Firefox: open about:debugging, and "Load Temporary Add-on" ${join(packageRoot, '.output', 'firefox-mv3', 'manifest.json')}
  2. \`npx noren demo\` serves the town, and \`npx noren pair\` starts the companion and prints its pairing code.`);
}

await stopCompanion(home);
// Each run shows the same story from its start.
rmSync(demoFolder, { recursive: true, force: true });
const town = await serveDemoTown(TOWN_PORT).catch(() => serveDemoTown(0));
// The demo asks nothing outside this computer.
const { overture, wikidata } = town.sources;
await noren(['settings', `overtureUrl=${overture}`, `wikidataUrl=${wikidata}`, 'overpassUrl=off'], 'ignore');
const hasDisplay = process.platform !== 'linux' || !!(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
const browser = findDemoBrowser();
if (!hasDisplay) await showInTerminal('There is no display', town);
else if (!browser) await showInTerminal('No Chromium or Firefox was found', town);
else {
  await showInBrowser(browser, town).catch((error: unknown) =>
    showInTerminal(`The browser did not open (${messageOf(error)})`, town),
  );
}
process.exit(0);
