import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Machine } from './machine.ts';

export interface Browser {
  name: string;
  family: 'chromium' | 'firefox';
  /** Names of its program on PATH. */
  programs: string[];
  /** Its settings folder: under ~/.config (Firefox: ~), ~/Library/Application Support, and ~/AppData. */
  folders: { linux: string; darwin: string; win32: string };
  /** Under HKCU\Software. */
  registryKey: string;
}

export const BROWSERS: Browser[] = [
  {
    name: 'Chrome',
    family: 'chromium',
    programs: ['google-chrome', 'google-chrome-stable'],
    folders: { linux: 'google-chrome', darwin: 'Google/Chrome', win32: 'Local/Google/Chrome' },
    registryKey: 'Google\\Chrome',
  },
  {
    name: 'Chromium',
    family: 'chromium',
    programs: ['chromium', 'chromium-browser'],
    folders: { linux: 'chromium', darwin: 'Chromium', win32: 'Local/Chromium' },
    registryKey: 'Chromium',
  },
  {
    name: 'Edge',
    family: 'chromium',
    programs: ['microsoft-edge'],
    folders: { linux: 'microsoft-edge', darwin: 'Microsoft Edge', win32: 'Local/Microsoft/Edge' },
    registryKey: 'Microsoft\\Edge',
  },
  {
    name: 'Brave',
    family: 'chromium',
    programs: ['brave-browser', 'brave'],
    folders: {
      linux: 'BraveSoftware/Brave-Browser',
      darwin: 'BraveSoftware/Brave-Browser',
      win32: 'Local/BraveSoftware/Brave-Browser',
    },
    registryKey: 'Google\\Chrome',
  },
  {
    name: 'Firefox',
    family: 'firefox',
    programs: ['firefox', 'firefox-esr'],
    folders: { linux: '.mozilla', darwin: 'Mozilla', win32: 'Roaming/Mozilla' },
    registryKey: 'Mozilla',
  },
];

export const configFolder = (machine: Machine): string =>
  machine.configHome ?? join(machine.userHome, '.config');

export function settingsFolder({ family, folders }: Browser, machine: Machine): string {
  if (machine.platform === 'win32') return join(machine.userHome, 'AppData', folders.win32);
  if (machine.platform === 'darwin')
    return join(machine.userHome, 'Library/Application Support', folders.darwin);
  return join(family === 'firefox' ? machine.userHome : configFolder(machine), folders.linux);
}

export function programOnPath(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function installedBrowsers(machine: Machine): Browser[] {
  return BROWSERS.filter((browser) => {
    const folder = settingsFolder(browser, machine);
    // On macOS Firefox looks for hosts under Mozilla, but keeps its profiles under Firefox.
    const profiles = machine.platform === 'darwin' ? folder.replace(/Mozilla$/, 'Firefox') : folder;
    return existsSync(folder) || existsSync(profiles) || programOnPath(browser.programs) !== undefined;
  });
}
