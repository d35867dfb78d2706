import { findProgram, type BrowserBrand } from '../../companion/browser-programs.ts';

export type BrowserName = 'chromium' | 'firefox';

// Google Chrome is not listed: its releases ignore --load-extension.
const PROGRAMS: Record<BrowserName, { setting: string; brands: BrowserBrand[]; debianPackage: string }> = {
  chromium: { setting: 'NOREN_CHROMIUM', brands: ['Chromium', 'Edge', 'Brave'], debianPackage: 'chromium' },
  firefox: { setting: 'NOREN_FIREFOX', brands: ['Firefox'], debianPackage: 'firefox-esr' },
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
  return findProgram(PROGRAMS[name].setting, PROGRAMS[name].brands) ?? null;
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
