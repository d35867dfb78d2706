import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import * as v from 'valibot';
import { UserError } from '../../core/errors.ts';
import { CHROMIUM_EXTENSION_ID, FIREFOX_EXTENSION_ID, NATIVE_HOST_NAME } from '../../core/protocol/native.ts';
import { removeTree } from '../inputs/temporary.ts';
import { packageRoot, version } from '../paths.ts';
import { BROWSERS, installedBrowsers, settingsFolder, type Browser } from './browsers.ts';
import { launcherName, launcherScript } from './launcher.ts';
import type { Machine } from './machine.ts';
import { installStartTask, removeStartTask } from './start-task.ts';
import { placeFile, runCommand, tryCommand } from './system.ts';

const RegistrationSchema = v.object({
  browser: v.string(),
  family: v.picklist(['chromium', 'firefox']),
  manifest: v.string(),
  registryKey: v.nullable(v.string()),
});

/** What `install` did, so that `uninstall` undoes just that and `doctor` can check it. */
const ReceiptSchema = v.object({
  format: v.literal(1),
  version: v.string(),
  /** The files that the launcher needs. They go when Node or Noren is moved. */
  needs: v.array(v.string()),
  registrations: v.array(RegistrationSchema),
});

export type Registration = v.InferOutput<typeof RegistrationSchema>;
export type Receipt = v.InferOutput<typeof ReceiptSchema>;

const BUILT_EXTENSIONS = { chromium: 'chrome-mv3', firefox: 'firefox-mv3' };
const MANIFEST_FILE = `${NATIVE_HOST_NAME}.json`;

const installFolder = (machine: Machine): string => join(machine.dataHome, 'install');
const receiptFile = (machine: Machine): string => join(installFolder(machine), 'receipt.json');
const launcherFile = (machine: Machine): string =>
  join(installFolder(machine), launcherName(machine, 'native-host'));

/** A copy outside the package keeps its path when npm replaces or moves the package. */
export const extensionFolder = (machine: Machine, family: Browser['family']): string =>
  join(installFolder(machine), `extension-${family}`);

export function readReceipt(machine: Machine): Receipt | null {
  try {
    return v.parse(ReceiptSchema, JSON.parse(readFileSync(receiptFile(machine), 'utf8')));
  } catch {
    return null;
  }
}

export function registrationsFor(browser: Browser, machine: Machine): Registration[] {
  const known = { browser: browser.name, family: browser.family };
  if (machine.platform === 'win32') {
    const registryKey = `HKCU\\Software\\${browser.registryKey}\\NativeMessagingHosts\\${NATIVE_HOST_NAME}`;
    return [{ ...known, manifest: join(installFolder(machine), browser.family, MANIFEST_FILE), registryKey }];
  }
  const isKebabCase = browser.family === 'firefox' && machine.platform !== 'darwin';
  const hosts = isKebabCase ? 'native-messaging-hosts' : 'NativeMessagingHosts';
  // Brave on macOS reads Chrome's folder.
  const readsChromes = machine.platform === 'darwin' && browser.name === 'Brave';
  const owners = [browser, ...BROWSERS.filter(({ name }) => readsChromes && name === 'Chrome')];
  return owners.map((owner) => ({
    ...known,
    manifest: join(settingsFolder(owner, machine), hosts, MANIFEST_FILE),
    registryKey: null,
  }));
}

function hostManifest(family: Browser['family'], machine: Machine): string {
  const callers =
    family === 'firefox'
      ? { allowed_extensions: [FIREFOX_EXTENSION_ID] }
      : { allowed_origins: [`chrome-extension://${CHROMIUM_EXTENSION_ID}/`] };
  const host = { name: NATIVE_HOST_NAME, description: 'Starts the Noren companion', type: 'stdio' };
  return JSON.stringify({ ...host, path: launcherFile(machine), ...callers }, null, 2);
}

export const browsersOf = (registrations: Registration[]): string[] => [
  ...new Set(registrations.map(({ browser }) => browser)),
];

/** Returns the browsers. `userDataDirs` are Chromium profiles that were moved with `--user-data-dir`. */
export function installNativeHost(machine: Machine, userDataDirs: string[]): string[] {
  copyExtensions(machine);
  placeFile(launcherFile(machine), launcherScript(machine, 'native-host'), 0o700);
  const registrations: Registration[] = [
    ...installedBrowsers(machine).flatMap((browser) => registrationsFor(browser, machine)),
    ...userDataDirs.map((folder) => ({
      browser: resolve(folder),
      family: 'chromium' as const,
      manifest: resolve(folder, 'NativeMessagingHosts', MANIFEST_FILE),
      registryKey: null,
    })),
  ];
  const earlier = (readReceipt(machine)?.registrations ?? []).filter(
    (old) => !registrations.some(({ browser }) => browser === old.browser),
  );
  const needs = [machine.node, machine.entry('native-host')];
  const receipt: Receipt = { format: 1, version, needs, registrations: [...registrations, ...earlier] };
  // The receipt comes first, so that a half-done install can still be undone.
  placeFile(receiptFile(machine), JSON.stringify(receipt, null, 2));
  for (const { family, manifest, registryKey } of registrations) {
    placeFile(manifest, hostManifest(family, machine));
    if (registryKey) runCommand(['reg', 'add', registryKey, '/ve', '/t', 'REG_SZ', '/d', manifest, '/f']);
  }
  const browsers = browsersOf(registrations);
  installStartTask(machine, browsers, installFolder(machine));
  return browsers;
}

function copyExtensions(machine: Machine): void {
  for (const family of ['chromium', 'firefox'] as const) {
    const built = join(packageRoot, '.output', BUILT_EXTENSIONS[family]);
    if (!existsSync(built)) throw new UserError(`${built} is missing. \`npm run build\` makes it.`);
    rmSync(extensionFolder(machine, family), { recursive: true, force: true });
    cpSync(built, extensionFolder(machine, family), { recursive: true });
  }
}

/** Returns the browsers that had a registration. */
export function removeNativeHost(machine: Machine): string[] {
  const recorded = readReceipt(machine)?.registrations;
  const usual = BROWSERS.flatMap((browser) => registrationsFor(browser, machine));
  const browsers = browsersOf((recorded ?? usual).filter(({ manifest }) => existsSync(manifest)));
  for (const { manifest, registryKey } of [...(recorded ?? []), ...usual]) {
    if (registryKey) tryCommand(['reg', 'delete', registryKey, '/f']);
    rmSync(manifest, { force: true });
  }
  removeStartTask(machine);
  removeTree(installFolder(machine));
  return browsers;
}
