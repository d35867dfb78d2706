import { createSocket } from 'node:dgram';
import { EventEmitter, once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { browserFlags } from '../../../companion/render/browser.ts';
import { Renderer, type RendererOptions } from '../../../companion/render/renderer.ts';
import { pageFromHtml } from '../../../core/page/from-html.ts';
import { lacksBrowser } from '../../support/browser-programs.ts';
import { scratchFolder } from '../../support/cli.ts';
import { plainText, useWeb } from '../../support/crawl.ts';
import { json, redirect } from '../../support/web.ts';
import { INN, running, script, shell, show } from './sites.ts';

const TEXT = 'Twelve rooms by the lake, with breakfast included.';
const open = (limits?: RendererOptions['limits']) => new Renderer({ takeTurn: async () => () => {}, limits });
const shared = open({ idleMs: 600_000 });
afterAll(() => shared.close());

let crawls = 0;
function render(
  body: string | Buffer,
  { renderer = shared, url = INN, isPrivate = false, headers = {} } = {},
) {
  const answer = { status: 200, headers, body: Buffer.from(body), isPrivate };
  return renderer.render({ url, answer, crawl: String(++crawls), userAgent: 'Noren/test', delayMs: 0 });
}

function useRenderer(limits: RendererOptions['limits']) {
  const renderer = open(limits);
  onTestFinished(() => renderer.close());
  return renderer;
}

const linesOf = ({ html = '' }: { html?: string }) => pageFromHtml(html, INN).lines;

/** Shows, for each address, the text that it gave or "refused". */
const trying = (...urls: string[]) =>
  running(`for (const url of ${JSON.stringify(urls)}) {
    const text = await fetch(url).then((answer) => answer.text(), () => 'refused');
    document.body.insertAdjacentHTML('beforeend', '<p>' + text + ', so the page was told</p>');
  }`);
const toldOf = (rendered: { html?: string }) => linesOf(rendered).map((line) => line.split(',')[0]);
const anyone = (body: string) => ({ headers: { 'access-control-allow-origin': '*' }, body });

test('the sandbox is on, except for root', () => {
  expect(browserFlags(false).join(' ')).not.toContain('sandbox');
  expect(browserFlags(true)).toContain('--no-sandbox');
});

describe.skipIf(lacksBrowser('chromium', 'rendering'))('a rendered page', () => {
  test('gets its data with cookies, by POST, across origins and past redirects', async () => {
    const cors = { 'access-control-allow-origin': '*', 'access-control-allow-headers': '*' };
    const web = await useWeb({
      '/old.js': redirect('/app.js'),
      '/app.js': script(`const asked = { method: 'POST', headers: { 'x-key': '7' }, body: '部屋' };
        fetch('/session').then(() => fetch('/me')).then(() => fetch('http://api.example/rooms', asked))
          .then((answer) => answer.text()).then((text) => (document.body.textContent = text));`),
      '/session': { headers: { 'set-cookie': 'second=2' } },
      '/me': json({}),
      '/rooms': { headers: cors, body: TEXT },
    });
    const headers = { 'set-cookie': 'first=1', etag: '"1"' };
    const rendered = await render(shell('<script src="/old.js"></script>'), { headers });
    expect(linesOf(rendered)).toEqual([TEXT]);
    expect(rendered).toMatchObject({ problem: null, headers: expect.not.objectContaining({ etag: '"1"' }) });
    expect(web.requests.find(({ path }) => path === '/me')?.headers.cookie).toBe('first=1; second=2');
    expect(web.requests.at(-1)).toMatchObject({ method: 'POST', body: '部屋', headers: { 'x-key': '7' } });
    expect(new Set(web.requests.map((request) => request.headers['user-agent']))).toEqual(
      new Set(['Noren/test']),
    );
    expect(linesOf(await render(running(`document.body.textContent = '${TEXT}' + document.cookie`)))).toEqual(
      [TEXT],
    );
  });

  test('is read as shown: late text, components, a lazy footer, dialogs and legacy encodings', async () => {
    await useWeb({});
    const code = `alert('Welcome'); history.pushState(null, '', '/ja/');
      ${show(`<p>${TEXT}</p><inn-card>slotted</inn-card><div style="height:5000px"></div><footer></footer>`)}
      document.querySelector('inn-card').attachShadow({ mode: 'open' }).innerHTML = '<p>inside <slot></slot></p>';
      setTimeout(() => document.body.insertAdjacentHTML('afterbegin', '<a href="rooms">late</a>'), 900);
      const footer = document.querySelector('footer');
      new IntersectionObserver(([seen]) => seen.isIntersecting && (footer.textContent = 'footer')).observe(footer);`;
    const inShiftJis = Buffer.from('<meta charset="shift_jis"><title>\x8f\x68</title>', 'latin1');
    const { html = '' } = await render(Buffer.concat([inShiftJis, Buffer.from(running(code))]));
    expect(pageFromHtml(html, INN)).toMatchObject({
      title: '宿',
      lines: ['late', TEXT, 'inside slotted', 'footer'],
      links: [{ url: `${INN}ja/rooms` }],
    });
  });

  test('may load itself again, but another address is left to the crawl', async () => {
    const web = await useWeb({ '/': ({ headers }) => (headers.cookie === 'seen=1' ? TEXT : undefined) });
    expect(linesOf(await render(running("document.cookie = 'seen=1'; location.reload()")))).toEqual([TEXT]);
    const leaving = await render(running("if (navigator.language) location = '/en/'"));
    expect(leaving).toMatchObject({ headers: { refresh: `0;url=${INN}en/` } });
    expect(web.requests.map(({ path }) => path)).toEqual(['/robots.txt', '/']);
  });

  test('is held to robots.txt, the size limit and the rule for private addresses', async () => {
    const web = await useWeb({
      [`${INN}robots.txt`]: plainText('User-agent: Noren\nDisallow: /barred'),
      'http://down.example/robots.txt': { status: 503 },
      '/open': anyone('open'),
      '/barred': anyone('barred'),
      '/to-barred': redirect('/barred'),
      '/huge': anyone('x'.repeat(9 * 2 ** 20)),
      '/to-private': () => ({
        status: 302,
        headers: { ...anyone('').headers, location: `${web.origin}/open` },
      }),
    });
    const refused = [
      '/barred',
      '/to-barred',
      'http://down.example/open',
      '/huge',
      `${web.origin}/open`,
      '/to-private',
    ];
    const rendered = await render(trying('/open', ...refused));
    expect(toldOf(rendered)).toEqual(['open', ...refused.map(() => 'refused')]);
    expect(rendered.problem).toContain('robots.txt bars it');
    const asked = web.requests.map(({ url }) => url.replace(INN, '/'));
    expect(asked).toEqual([
      '/robots.txt',
      '/open',
      '/to-barred',
      'http://down.example/robots.txt',
      '/huge',
      '/to-private',
    ]);

    const own = await render(trying('/open', `${INN}to-private`), { url: `${web.origin}/`, isPrivate: true });
    expect(toldOf(own)).toEqual(['open', 'refused']);
  });

  test('has no way out but the fetcher, and loads no image, medium or font', async () => {
    let reached = 0;
    const tcp = createServer((socket) => (reached++, socket.destroy())).listen(0, '127.0.0.1');
    const udp = createSocket('udp4', () => reached++).bind(0, '127.0.0.1');
    onTestFinished(() => void [tcp.close(), udp.close()]);
    await Promise.all([once(tcp, 'listening'), once(udp, 'listening')]);
    const [byTcp, byUdp] = [tcp, udp].map((server) => `127.0.0.1:${(server.address() as AddressInfo).port}`);
    // All that the fetcher sends goes to this proxy, so whatever reaches the other two has gone past it.
    const worker = new EventEmitter();
    const heard = once(worker, 'heard');
    const inWorker = `fetch('http://${byTcp}/from-worker').catch(() => {}); new WebSocket('ws://${byTcp}/');`;
    const web = await useWeb({
      '/worker.js': script(inWorker),
      '/from-worker': () => void worker.emit('heard'),
      '/wait': () => heard.then(() => undefined),
      '/file': { headers: { 'content-type': 'application/zip' } },
    });
    const ways = [
      `new WebSocket('ws://${byTcp}/')`,
      `new WebTransport('https://${byUdp}/')`,
      `new EventSource('http://${byTcp}/events')`,
      `navigator.sendBeacon('http://${byTcp}/beacon')`,
      `fetch('http://${byTcp}/delete', { method: 'DELETE' })`,
      `open('http://${byTcp}/popup')`,
      `new Worker('/worker.js')`,
      `new SharedWorker('/worker.js')`,
      `navigator.serviceWorker.register('/worker.js')`,
      `document.querySelector('a[download]').click()`,
      `document.querySelector('a[target]').click()`,
      `const peer = (window.peer = new RTCPeerConnection({ iceServers: [{ urls: 'stun:${byUdp}' },
         { urls: ['turn:${byUdp}', 'turn:${byTcp}?transport=tcp'], username: 'a', credential: 'b' }] }));
       peer.createDataChannel('c'); peer.setLocalDescription()`,
    ];
    const hints = ['prefetch', 'prerender', 'preconnect', 'dns-prefetch', 'stylesheet', 'icon', 'manifest'];
    const speculation = {
      prefetch: [{ urls: [`http://${byTcp}/a`] }],
      prerender: [{ urls: [`http://${byTcp}/b`] }],
    };
    const markup = `${hints.map((rel) => `<link rel="${rel}" href="http://${byTcp}/${rel}">`).join('')}
      <script type="speculationrules">${JSON.stringify(speculation)}</script>
      <style>@font-face { font-family: own; src: url(http://${byTcp}/font) } p { font-family: own }</style>
      <p>${TEXT.repeat(8)}</p><img src="http://${byTcp}/image"><video autoplay src="http://${byTcp}/video"></video>
      <iframe src="http://${byTcp}/frame"></iframe><object data="http://${byTcp}/object"></object>
      <iframe sandbox="allow-scripts" srcdoc="<script>new WebSocket('ws://${byTcp}/')</script>"></iframe>
      <a download href="/file"></a><a target="_blank" ping="http://${byTcp}/ping" href="http://${byTcp}/tab"></a>
      ${ways.map((way) => `<script>{ ${way}; document.title += '+' }</script>`).join('')}
      <script>fetch('http://wait.example/wait').catch(() => setTimeout(() => {}, 1000))</script>`;
    const { html = '' } = await render(markup, { url: `${web.origin}/`, isPrivate: true });
    expect(pageFromHtml(html, INN).title).toBe('+'.repeat(ways.length));
    expect(reached).toBe(0);
    const paths = new Set(web.requests.map(({ path }) => path));
    expect(paths).toEqual(new Set(['/robots.txt', '/worker.js', '/from-worker', '/wait']));
  });

  test('is taken as it is when it only polls, or has made too many requests', async () => {
    const web = await useWeb(() => json({}));
    const polling = await render(running(`${show(TEXT)} for (;;) await fetch('/news?' + Date.now());`));
    expect([linesOf(polling), polling.problem]).toEqual([[TEXT], null]);
    const together = `await Promise.all([1, 2, 3, 4, 5, 6, 7].map(() => fetch('/same', { method: 'POST' })));`;
    expect(linesOf(await render(running(together.concat(show(TEXT)))))).toEqual([TEXT]);
    web.requests.length = 0;
    const greedy = await render(running(`${show(TEXT)} for (let n = 0; n < 500; n++) fetch('/' + n);`));
    expect([linesOf(greedy), greedy.problem]).toEqual([[TEXT], 'they made over 100 requests']);
    expect(web.requests.length).toBeLessThanOrEqual(101);
  });

  test('that hangs is given up, and the idle browser goes with its profile', async () => {
    const folder = scratchFolder();
    await useWeb({});
    vi.stubEnv('TMPDIR', folder);
    const renderer = useRenderer({ scriptMs: 1000, idleMs: 100 });
    const rendering = render(running('for (;;);'), { renderer });
    await expect.poll(() => readdirSync(folder).join(), { timeout: 30_000 }).toContain('noren-browser');
    expect(await rendering).toEqual({ problem: 'they ran for over 1 s' });
    await expect.poll(() => readdirSync(folder).join(), { timeout: 30_000 }).not.toContain('noren-browser');
  });

  test('that crashes its tab fails alone', async () => {
    await useWeb({});
    const nesting =
      "for (let n = 0, at = root; n < 1e5; n++) (at = at.appendChild(document.createElement('div'))).append('x')";
    const [crashing, other] = await Promise.all([render(running(nesting)), render(running(show(TEXT)))]);
    expect([crashing.html, linesOf(other)]).toEqual([undefined, [TEXT]]);
  });

  test('that takes too much memory costs no other page', async () => {
    const renderer = useRenderer({ memoryBytes: 500 * 2 ** 20 });
    const hoarding = running('window.hoard = new Uint8Array(600 * 2 ** 20).fill(1); for (;;);');
    let hoarder: Promise<unknown> | undefined;
    // The other page stays open until the browser has been lost.
    const web = await useWeb({
      '/data': (_, response) => {
        if (hoarder) return TEXT;
        hoarder = render(hoarding, { renderer });
        return once(response, 'close').then(() => undefined);
      },
    });
    const other = await render(running("document.body.textContent = await (await fetch('/data')).text()"), {
      renderer,
    });
    expect(linesOf(other)).toEqual([TEXT]);
    expect(await hoarder).toMatchObject({ problem: 'they took over 500 MB of memory' });
    expect(web.requests.filter(({ path }) => path === '/data')).toHaveLength(2);
  });
});
