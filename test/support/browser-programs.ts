import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export type BrowserName = 'chromium' | 'firefox';

// Google Chrome is not listed: its releases ignore --load-extension.
const PROGRAMS = {
  chromium: {
    setting: 'NOREN_CHROMIUM',
    commands: ['chromium', 'chromium-browser', 'microsoft-edge', 'brave-browser'],
    places: [
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      '/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
      `${process.env.LOCALAPPDATA}\\Chromium\\Application\\chrome.exe`,
      'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
    ],
    debianPackage: 'chromium',
  },
  firefox: {
    setting: 'NOREN_FIREFOX',
    commands: ['firefox-esr', 'firefox'],
    places: [
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
    ],
    debianPackage: 'firefox-esr',
  },
};

export const CHROMIUM_QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--disable-gpu',
  '--no-first-run',
];

export function findBrowser(name: BrowserName) {
  const { setting, commands, places } = PROGRAMS[name];
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = commands.flatMap((command) => folders.map((folder) => join(folder, command)));
  const chosen = process.env[setting];
  return (chosen ? [chosen] : [...onPath, ...places]).find((path) => existsSync(path)) ?? null;
}

export function howToInstall(name: BrowserName) {
  const { setting, debianPackage } = PROGRAMS[name];
  return `Install ${name} (Debian: apt-get install ${debianPackage}), or set ${setting} to its path.`;
}

/** For `describe.skipIf`. It says what is skipped and why; in CI a missing browser is a failure. */
export function lacksBrowser(name: BrowserName, tests: string) {
  if (findBrowser(name)) return false;
  if (process.env.CI === 'true')
    throw new Error(`No ${name} for the tests of ${tests}. ${howToInstall(name)}`);
  process.stderr.write(
    `SKIPPED: the tests of ${tests}, because no ${name} was found. ${howToInstall(name)}\n`,
  );
  return true;
}
