export const INN = 'http://heronquay.example/';
export const PHONE = '+441539455012';

export const INN_MARKUP = `<h1>Heron Quay Hotel</h1>
  <nav><a href="/rooms">Rooms</a> <a href="/dining">Dining</a> <a href="/book">Book a room</a></nav>
  <p>Our family hotel has twelve rooms by the lake. Check-in is from 3 pm, and breakfast is included.</p>
  <footer>4 Mill Lane, Ambleside. Tel: +44 15394 55012. © Heron Quay Hotel</footer>`;

export const shell = (scripts = '<script src="/app.js"></script>') =>
  `<!doctype html><html><head></head><body><div id="root"></div>${scripts}</body></html>`;

export const running = (code: string) => shell(`<script type="module">${code}</script>`);

export const script = (body: string) => ({ headers: { 'content-type': 'text/javascript' }, body });

export const show = (markup: string) =>
  `document.getElementById('root').innerHTML = ${JSON.stringify(markup)};`;

/** Shows what the site's API has for this page. */
export const APP = script(`fetch('/api' + location.pathname).then((answer) => answer.json()).then(
  ({ title, markup }) => { document.title = title; document.getElementById('root').innerHTML = markup; },
  () => { ${show('<p>Sorry, something went wrong here. Please try again in a little while.</p>')} })`);
