import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { findCompanion } from '../../../companion/daemon/client.ts';
import { frame } from '../../../companion/daemon/native-messaging.ts';
import { jsonLines, noren, scratchFolder } from '../../support/cli.ts';
import { searxng } from '../../support/searxng.ts';
import { serveWeb } from '../../support/web.ts';

/** A user with Brave and Firefox, whose `systemctl` only writes down what it is asked. */
function newUser() {
  const user = scratchFolder();
  for (const folder of ['.config/BraveSoftware/Brave-Browser', '.mozilla', 'bin'])
    mkdirSync(join(user, folder), { recursive: true });
  writeFileSync(join(user, 'bin/systemctl'), `#!/bin/sh\necho "$@" >> "$HOME/systemctl.log"\n`, {
    mode: 0o755,
  });
  const home = join(user, `Noren's "data" $HOME 100%`);
  const env = { HOME: user, XDG_CONFIG_HOME: '', PATH: join(user, 'bin') };
  return { user, home, run: (...args: string[]) => noren(args, { home, env }) };
}

describe.runIf(process.platform === 'linux')('on Linux', () => {
  test('install lets a browser start the companion and pair; uninstall undoes it and keeps the data', async () => {
    const { user, home, run } = newUser();
    expect((await run('install')).stdout).toContain('Registered with: Brave, Firefox');
    const manifests = [
      '.config/BraveSoftware/Brave-Browser/NativeMessagingHosts',
      '.mozilla/native-messaging-hosts',
    ].map((folder) => join(user, folder, 'noren.companion.json'));
    const [brave, firefox] = manifests.map((file) => JSON.parse(readFileSync(file, 'utf8')));
    expect(brave.allowed_origins).toEqual([expect.stringMatching(/^chrome-extension:\/\/[a-p]{32}\/$/)]);
    expect(firefox.allowed_extensions).toHaveLength(1);

    const connect = (token?: string) =>
      JSON.parse(
        spawnSync(firefox.path, {
          input: frame({ type: 'connect', browser: 'Firefox', token }),
          env: {},
        }).stdout.toString('utf8', 4),
      );
    const paired = connect();
    try {
      expect(paired.port).toBe(findCompanion(home)?.port);
      expect(connect(paired.token)).toEqual(paired);
    } finally {
      expect((await run('uninstall')).stdout).toContain('Stopped the companion');
    }
    expect([...manifests, firefox.path].filter(existsSync)).toEqual([]);
    expect(readdirSync(home)).toContain('noren.db');

    writeFileSync(join(home, 'notes.txt'), 'mine');
    await run('uninstall', '--delete-data');
    expect(readdirSync(home)).toEqual(['notes.txt']);
  });

  test('the service is written, enabled and removed', async () => {
    const { user, run } = newUser();
    const unit = join(user, '.config/systemd/user/noren.service');
    expect((await run('service', 'install')).code).toBe(0);
    expect(readFileSync(unit, 'utf8')).toContain(
      `Environment="NOREN_HOME=${user}/Noren's \\"data\\" $HOME 100%%"`,
    );
    expect((await run('service', 'status')).stdout).toContain('systemd starts it at login');
    await run('uninstall');
    expect(existsSync(unit)).toBe(false);
    expect(readFileSync(join(user, 'systemctl.log'), 'utf8')).toMatch(
      /--user enable --now noren\n[^]*--user disable --now noren\n/,
    );

    rmSync(join(user, 'bin/systemctl'));
    expect(await run('service', 'install')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('systemctl is not installed'),
    });
  });

  test('doctor says how to mend what is wrong', async () => {
    const { user, run } = newUser();
    const web = await serveWeb({ '/search': searxng([], { jsonOff: true }) });
    await run(
      'settings',
      'overtureUrl=off',
      'overpassUrl=off',
      'wikidataUrl=off',
      `searxngUrl=${web.origin}`,
    );
    const doctor = async () => {
      const { code, stdout } = await run('doctor', '--json');
      return {
        code,
        ...Object.fromEntries(
          jsonLines(stdout).map(({ name, state, detail }) => [name, `${state}: ${detail}`]),
        ),
      };
    };
    expect(await doctor()).toMatchObject({
      code: 0,
      Database: expect.stringMatching(/^ok/),
      Pairing: expect.stringMatching(/^warning.*noren pair/),
      SearXNG: expect.stringMatching(/^warning.*settings\.yml/),
    });
    await run('install');
    rmSync(join(user, '.mozilla'), { recursive: true });
    expect(await doctor()).toMatchObject({
      code: 1,
      'Native host': expect.stringMatching(/^problem.*noren install/),
    });
    await web.close();
  });
});
