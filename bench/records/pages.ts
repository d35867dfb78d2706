// The data holds records, not pages. These are the plainest pages that would carry them.
import { escapeUTF8 } from 'entities/escape';
import { pageFromHtml } from '../../core/page/from-html.ts';
import type { Page } from '../../core/protocol/page.ts';
import type { PortalRecord } from './places.ts';

/** As a big portal shows a lodging: a name, a position, perhaps an address, and no phone or link. */
export function portalPage({ id, name, address, position }: PortalRecord): Page {
  const geo = { '@type': 'GeoCoordinates', latitude: position.lat, longitude: position.lon };
  const data = JSON.stringify({ '@type': 'Hotel', name, address: address ?? undefined, geo }).replaceAll(
    '<',
    '\\u003c',
  );
  const html = `<title>${escapeUTF8(name)} | Booking.com</title><script type="application/ld+json">${data}</script>
    <h1>${escapeUTF8(name)}</h1><p>${escapeUTF8(address ?? '')}</p><p>Check-in from 15:00. Rooms, availability and guest reviews.</p>`;
  return pageFromHtml(html, `https://www.booking.com/hotel/xx/${id}.html`);
}

export function ownPage(name: string, url: string): Page {
  const shown = escapeUTF8(name);
  const html = `<title>${shown}</title><nav><a href="rooms">Rooms</a> <a href="access">Access</a> <a href="contact">Contact</a></nav>
    <h1>${shown}</h1><p>Welcome to our hotel. Our rooms await you, and we serve breakfast every day. Book your stay with us.</p>
    <footer>© ${shown}</footer>`;
  return pageFromHtml(html, url);
}

export function guidePage(url: string, lodgings: { name: string; url: string }[]): Page {
  const items = lodgings.map(
    (each) => `<li><a href="${escapeUTF8(each.url)}">${escapeUTF8(each.name)}</a></li>`,
  );
  return pageFromHtml(
    `<title>Where to stay: hotels and inns</title><h1>Where to stay</h1><ul>${items.join('')}</ul>`,
    url,
  );
}
