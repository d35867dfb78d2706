import { expect, test } from 'vitest';
import { pageFromHtml } from '../../../core/page/from-html.ts';
import { withOnwardLink } from '../../../core/page/onward.ts';
import { wallOf } from '../../../core/page/walls/wall.ts';

const URL = 'http://inn.example/';
const page = (title: string, body: string) => `<title>${title}</title><body>${body}</body>`;
const COUNTER = '<script src="/count.js"></script>';
const WELCOME =
  '<p>Six rooms by the lake, with breakfast from our own farm. Check-in is from three. Tel. 01539 555071</p>';

test.each([
  ['challenge', page('Just a moment...', '<h1>inn.example</h1><p>Verifying you are human.</p>')],
  ['challenge', page('inn.example', '<p>ロボットではないことを確認しています。</p>')],
  ['challenge', page('inn.example', '<p>İnsan olduğunuz doğrulanıyor.</p>')],
  ['challenge', page('Hetki', '<script>window._cf_chl_opt={}</script><p>Odota hetki</p>')],
  [
    'login',
    page('Grand Lake Hotel', '<h1>Guest Wi-Fi</h1><p>Tel. 01539 555099</p><form>Room number <input></form>'),
  ],
  [
    'login',
    page(
      'ホテル湖畔',
      '<p>インターネットに接続するには利用規約に同意してください。</p><button>同意</button>',
    ),
  ],
  ['login', page('Kirjaudu', '<form><input name=u><input type=password></form>')],
  [
    'consent',
    page('Before you continue', '<p>We use cookies to run this service.</p><button>Accept all</button>'),
  ],
  ['consent', page('inn.example', '<p>Wir verwenden Cookies.</p><button>Alle akzeptieren</button>')],
  ['maintenance', page('Heron Quay Hotel', '<h1>We are down for maintenance</h1>')],
  ['maintenance', page('お知らせ', '<p>ただいまメンテナンス中です。</p>')],
  ['maintenance', page('Sitemiz bakımda', '')],
  ['shell', `<head>${COUNTER}</head><body></body>`],
  ['shell', page('Heron Quay Hotel', `<a href="/terms">Terms</a><div id="root"></div>${COUNTER}`)],
  ['shell', page('Inn', `<nav><a href="/rooms">Rooms</a></nav><main> <!-- app --> </main>${COUNTER}`)],
  ['shell', page('Inn', `<div id="app">Loading…</div><a href="/terms">Terms</a>${COUNTER}`)],
  ['shell', page('Inn', `<noscript>Turn JavaScript on</noscript><a href="/terms">Terms</a>${COUNTER}`)],
  ['shell', page('Inn', `<inn-app></inn-app><p>We use cookies.</p><button>Accept all</button>${COUNTER}`)],
  [
    'shell',
    page(
      'Inn',
      `${[...'abcdefghi'].map((to) => `<a href="${to}">One of the parts of our site</a>`)}<p id=root></p>${COUNTER}`,
    ),
  ],
])('%s (%#)', (wall, html) => expect(wallOf(pageFromHtml(html, URL), html)).toBe(wall));

test.each([
  ['an empty page', ''],
  ['a splash page', page('Inn', `<a href="/top.html"><img src="door.jpg"></a>${COUNTER}`)],
  [
    'a small page that was built',
    page('Inn', `<app-root><div id="app">${WELCOME}</div></app-root>${COUNTER}`),
  ],
  ['a small page with a map', page('Inn', `${WELCOME}<div id="main-map"></div>${COUNTER}`)],
  ['a page with a widget', page('Inn', `${WELCOME.repeat(3)}<div id="app"></div>${COUNTER}`)],
  ['a frameset', `<title>Inn</title>${COUNTER}<frameset><frame src="main.html"></frameset>`],
  ['a cookie banner', page('Inn', `${WELCOME}<p>We use cookies.</p><button>Accept all</button>`)],
  [
    'free Wi-Fi and a form',
    page('Inn', `${WELCOME}<p>Free Wi-Fi, インターネット接続無料</p><form><input name=mail></form>`),
  ],
  ['a Wi-Fi password', page('Inn', `${WELCOME}<p>Ask us for the Wi-Fi password.</p><button>Book</button>`)],
  ['an unfinished part', page('Inn', `<h1>Inn</h1>${WELCOME}<p>Our gallery is under construction.</p>`)],
  ['a title that begins like a challenge', page('Just a moment from the beach', WELCOME)],
])('%s is no wall', (_, html) => expect(wallOf(pageFromHtml(html, URL), html)).toBeNull());

test.each([
  ['<script>location.replace("/ja/");</script>', '', '/ja/'],
  ["<script><!--\nwindow.location.href = '/ja/'\n//--></script>", '', '/ja/'],
  ['<script>setTimeout(function () { location = "/ja/" }, 3000)</script>', '', '/ja/'],
  [`<body onload="location.href='/ja/'">`, '', '/ja/'],
  ['', '0;url=/home', '/home'],
  ['<meta http-equiv=refresh content="5;url=/new">', '', '/new'],
  ['<meta http-equiv=refresh content="1800;url=/timeout">', '', null],
  ['', '600;url=/timeout', null],
  ['<script>setTimeout(() => { location = "/timeout" }, 600000)</script>', '', null],
  ['<script>if (isPhone) location.href = "/sp/"</script>', '', null],
  ['<script>location.href = "/" + language</script>', '', null],
  [`<script>location.href = "/ja/"</script>${WELCOME.repeat(4)}`, '', null],
])('%s, with Refresh "%s", leads on to %s', (html, header, path) => {
  const { links } = withOnwardLink(pageFromHtml(html, URL), html, header);
  expect(links.map(({ kind, url }) => `${kind} ${url}`)).toEqual(
    path ? [`refresh http://inn.example${path}`] : [],
  );
});
