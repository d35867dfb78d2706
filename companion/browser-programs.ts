import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fetchProblem } from '../core/messages/english.ts';

/** Names on PATH; the app's name on macOS; the path under a programs folder on Windows. */
export const PROGRAMS = {
  Chromium: {
    commands: ['chromium', 'chromium-browser'],
    app: 'Chromium.app/Contents/MacOS/Chromium',
    exe: 'Chromium/Application/chrome.exe',
  },
  Chrome: {
    commands: ['google-chrome', 'google-chrome-stable'],
    app: 'Google Chrome.app/Contents/MacOS/Google Chrome',
    exe: 'Google/Chrome/Application/chrome.exe',
  },
  Edge: {
    commands: ['microsoft-edge'],
    app: 'Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
    exe: 'Microsoft/Edge/Application/msedge.exe',
  },
  Brave: {
    commands: ['brave-browser', 'brave'],
    app: 'Brave Browser.app/Contents/MacOS/Brave Browser',
    exe: 'BraveSoftware/Brave-Browser/Application/brave.exe',
  },
  Firefox: {
    commands: ['firefox-esr', 'firefox'],
    app: 'Firefox.app/Contents/MacOS/firefox',
    exe: 'Mozilla Firefox/firefox.exe',
  },
};

export type BrowserBrand = keyof typeof PROGRAMS;

function isProgram(path = ''): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function programOnPath(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function programOf(brand: BrowserBrand): string | undefined {
  const { commands, app, exe } = PROGRAMS[brand];
  const onMac = ['/', homedir()].map((root) => join(root, 'Applications', app));
  const onWindows = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA']
    .flatMap((name) => process.env[name] ?? [])
    .map((root) => join(root, exe));
  return [programOnPath(commands), ...onMac, ...onWindows].find(isProgram);
}

/** The program that the variable names, by path or by command; if it is unset, the first brand's that is installed. */
export function findProgram(variable: string, brands: BrowserBrand[]): string | undefined {
  const chosen = process.env[variable];
  if (!chosen) return brands.map(programOf).find(Boolean);
  return [chosen, programOnPath([chosen])].find(isProgram);
}

export const findChromium = (): string | undefined =>
  findProgram('NOREN_CHROMIUM', ['Chromium', 'Chrome', 'Edge', 'Brave']);

/** Why `findChromium` found nothing, and what to do. */
export const noChromium = (): string =>
  process.env.NOREN_CHROMIUM
    ? `NOREN_CHROMIUM names no browser: ${process.env.NOREN_CHROMIUM} is not a program`
    : fetchProblem('noBrowser');
