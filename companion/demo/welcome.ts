import { landmarks, standIns, type DemoPage, type UrlOf } from './addresses.ts';
import { cards, link, render, type Site } from './layout.ts';

export function welcomePage(urlOf: UrlOf): DemoPage[] {
  const urls = landmarks(urlOf);
  const { overture, wikidata } = standIns(urlOf);
  const site: Site = {
    name: 'Noren demo',
    home: urls.welcome,
    language: 'en',
    hue: 226,
    menu: [],
    footer:
      '<p>The town and its businesses are invented, so do not call their numbers. Every page comes from your own computer, and Noren reads it like any other.</p>',
  };
  const stop = (name: string, url: string, text: string): string =>
    `<h3>${link(name, url)}</h3><p>${text}</p>`;
  const body = `<h2>1. Watch the badge</h2><p>Pin Noren to the toolbar and open these pages. Click its icon for the verdict and the reasons.</p>
${cards([
  stop('An official site', urls.official, 'The business speaks for itself.'),
  stop('A third party', urls.portal, 'The same place, on a portal.'),
  stop('A list', urls.list, 'The tourist board names all its members.'),
  stop('A news page', urls.news, 'Another subject, so no badge.'),
])}
<h2>2. Find the official site</h2><p>This takes the extension alone. Open ${link('the portal', urls.portal)}, and press <b>Find the official site</b> in the popup. Noren loads the town from a stand-in for Overture Maps. <b>Check this site</b> then reads the listed site, and confirms it.</p>
<p>The public maps do not know the town. If <code>npm start</code> did not open this browser, first go to <b>Sources of this browser</b> in the dashboard’s settings: give <code>${overture}</code> for Overture Maps and <code>${wikidata}</code> for Wikidata, and turn OpenStreetMap off. Change them back afterwards.</p>
${cards([
  stop('Another portal', urls.japanesePortal, 'The next lodging is answered at once, with no request.'),
  stop('Its own site', urls.japanese, 'Confirmed, since a map lists it and it reads as its own.'),
  stop('A copy', urls.copy, 'The words of the site that you checked, with another phone number.'),
])}
<p>The dashboard now lists Yukishiro under <b>Destinations</b>, where you can remove it and add it by name.</p>
<h2>3. Teach it</h2><p>Open ${link('a blog', urls.blog)} and label it from the popup. The badge changes at once, and your label always wins.</p>
<h2>4. Crawl the town</h2><p>This takes the companion. Open ${link('the tourist board', urls.board)} and start a crawl from the popup. The dashboard’s <b>Directory</b> then lists what it found, and Noren knows where independent sites point.</p>
${cards([
  stop('A booking engine', urls.bookingEngine, 'Another host, but the official site sends people here.'),
])}`;
  return [
    {
      url: urls.welcome,
      html: render(site, {
        title: 'Try Noren',
        hero: ['Welcome to Yukishiro', 'An invented town to try Noren on'],
        body,
      }),
    },
  ];
}
