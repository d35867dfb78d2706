import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { programOnPath, PROGRAMS, type BrowserBrand } from '../browser-programs.ts';
import type { Machine } from './machine.ts';

export interface Browser {
  name: BrowserBrand;
  family: 'chromium' | 'firefox';
  /** Its settings folder: under ~/.config (Firefox: ~), ~/Library/Application Support, and ~/AppData. */
  folders: { linux: string; darwin: string; win32: string };
  /** Under HKCU\Software. */
  registryKey: string;
}

export const BROWSERS: Browser[] = [
  {
    name: 'Chrome',
    family: 'chromium',
    folders: { linux: 'google-chrome', darwin: 'Google/Chrome', win32: 'Local/Google/Chrome' },
    registryKey: 'Google\\Chrome',
  },
  {
    name: 'Chromium',
    family: 'chromium',
    folders: { linux: 'chromium', darwin: 'Chromium', win32: 'Local/Chromium' },
    registryKey: 'Chromium',
  },
  {
    name: 'Edge',
    family: 'chromium',
    folders: { linux: 'microsoft-edge', darwin: 'Microsoft Edge', win32: 'Local/Microsoft/Edge' },
    registryKey: 'Microsoft\\Edge',
  },
  {
    name: 'Brave',
    family: 'chromium',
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

export function installedBrowsers(machine: Machine): Browser[] {
  return BROWSERS.filter((browser) => {
    const folder = settingsFolder(browser, machine);
    // On macOS Firefox looks for hosts under Mozilla, but keeps its profiles under Firefox.
    const profiles = machine.platform === 'darwin' ? folder.replace(/Mozilla$/, 'Firefox') : folder;
    return (
      existsSync(folder) ||
      existsSync(profiles) ||
      programOnPath(PROGRAMS[browser.name].commands) !== undefined
    );
  });
}
