import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pidusage from 'pidusage';
import { launch, type Browser, type CDPSession } from 'puppeteer-core';
import { messageOf } from '../../core/errors.ts';
import { fetchProblem } from '../../core/messages/english.ts';
import { builtEntry } from '../paths.ts';

const WATCH_MS = 250;
const ANSWER_MS = 30_000;

/**
 * The browser has no network. Every connection is for a proxy whose name, like any name or address, does not
 * resolve. A page gets only the answers that `PageTraffic` hands it.
 */
const NO_NETWORK = [
  '--proxy-server=http://nowhere.invalid',
  '--proxy-bypass-list=<-loopback>',
  '--host-resolver-rules=MAP * ~NOTFOUND',
  // What would go by UDP, past a proxy. The headless shell knows the policy by the second name.
  '--disable-quic',
  '--webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--disable-features=WebRtcHideLocalIpsWithMdns,MediaRouter',
];

const PLAIN = [
  '--block-new-web-contents',
  '--deny-permission-prompts',
  '--disable-component-update',
  '--disable-gpu',
  '--no-startup-window',
  // Each page has a window of its own, whose toolbar would start further processes.
  '--disable-features=HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,SpareRendererForSitePerProcess,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI',
];

/** Chromium refuses to start as root with its sandbox on. */
export const browserFlags = (isRoot: boolean): string[] => [
  ...NO_NETWORK,
  ...PLAIN,
  ...(isRoot ? ['--no-sandbox'] : []),
];

export interface OpenBrowser {
  /** Fires when the browser is gone. Its reason is a clause for the user. */
  gone: AbortSignal;
  /** Gives `work` a blank tab that shares no cookies or storage with any other, and its frame's id. */
  withTab<Result>(work: (tab: CDPSession, frameId: string) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

/** Starts a browser on a fresh profile, which `entries/browser-keeper.ts` removes. */
export async function openBrowser(program: string, memoryBytes: number): Promise<OpenBrowser> {
  const profile = mkdtempSync(join(tmpdir(), 'noren-browser-'));
  const keeper = spawn(process.execPath, [builtEntry('browser-keeper'), profile], {
    detached: true,
    windowsHide: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const clearedUp = once(keeper, 'exit').catch(() => {});
  keeper.stdin.on('error', () => {});
  const clearUp = async (): Promise<void> => {
    keeper.stdin.end();
    await clearedUp;
  };
  try {
    const browser = await launch({
      executablePath: program,
      userDataDir: profile,
      args: browserFlags(process.getuid?.() === 0),
      ignoreDefaultArgs: ['--disable-popup-blocking', '--disable-ipc-flooding-protection', 'about:blank'],
      // Its crash reports and caches would otherwise go to the user's own folders.
      env: { ...process.env, XDG_CONFIG_HOME: profile, XDG_CACHE_HOME: profile },
      // A pipe opens no port, and the browser exits when it breaks.
      pipe: true,
      waitForInitialPage: false,
      protocolTimeout: ANSWER_MS,
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    });
    keeper.stdin.write(String(browser.process()?.pid));
    return await drive(browser, memoryBytes, clearUp);
  } catch (error) {
    await clearUp();
    throw /Target closed/.test(messageOf(error))
      ? new Error('it ended at once; run it with --headless to see why')
      : error;
  }
}

async function drive(
  browser: Browser,
  memoryBytes: number,
  clearUp: () => Promise<void>,
): Promise<OpenBrowser> {
  const root = await browser.target().createCDPSession();
  const ending = new AbortController();
  const end = (why: string): Promise<void> => {
    if (!ending.signal.aborted) root.send('Browser.close').catch(() => {});
    ending.abort(why);
    return clearUp();
  };
  browser.on('disconnected', () => void end(fetchProblem('browserCrashed')));
  watchMemory(root, memoryBytes, ending.signal).then(
    () => end(fetchProblem('scriptsMemory', { size: memoryBytes / 2 ** 20 })),
    () => end(fetchProblem('browserCrashed')),
  );
  return {
    gone: ending.signal,
    close: () => end('the browser was closed'),
    async withTab(work) {
      const context = await browser.createBrowserContext({ downloadBehavior: { policy: 'deny' } });
      try {
        // Puppeteer's own `Page` would have every console message and frame of the page sent here.
        const { targetId } = await root.send('Target.createTarget', {
          url: 'about:blank',
          browserContextId: context.id,
        });
        const { targetInfo } = await root.send('Target.getTargetInfo', { targetId });
        return await work(await root.connection()!.createSession(targetInfo), targetId);
      } finally {
        await context.close().catch(() => {});
      }
    },
  };
}

/** Resolves when a process is over the limit, and rejects when the browser no longer answers. V8's own limit leaves out buffers and the DOM. */
async function watchMemory(root: CDPSession, memoryBytes: number, signal: AbortSignal): Promise<void> {
  for (;;) {
    await sleep(WATCH_MS, null, { signal });
    const { processInfo } = await root.send('SystemInfo.getProcessInfo');
    // A process may have ended since it was listed.
    const usage = await pidusage(processInfo.map(({ id }) => id)).catch(() => ({}));
    if (Object.values(usage).some((used) => used?.memory > memoryBytes)) return;
  }
}
