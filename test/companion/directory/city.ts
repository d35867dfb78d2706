import type { SourceRecord } from '../../../core/protocol/establishment.ts';
import type { Position } from '../../../core/protocol/verdict.ts';

/** So many metres from one point. */
export const north = (metres: number, east = 0): Position => ({
  lat: 48.2 + metres / 111_200,
  lon: 16.37 + east / 74_100,
});

export const record = (
  voice: 'map' | 'register',
  name: string,
  position: Position | null,
  more: Partial<SourceRecord> = {},
): SourceRecord => ({
  source: voice === 'map' ? 'openstreetmap' : 'import',
  id: JSON.stringify([name, position, more]),
  url: null,
  profile: 'lodging',
  name,
  aliases: [],
  phones: [],
  address: null,
  country: 'AT',
  position,
  website: null,
  ...more,
});

export const PORTAL_URL = 'https://www.booking.com/hotel/at/one.html';

/** A big portal's page: a name and a position, with no phone and no link. */
export function portalPage(name: string, { lat, lon }: Position): string {
  const data = { '@type': 'Hotel', name, geo: { latitude: lat, longitude: lon } };
  return `<title>${name} | Booking.com</title><script type="application/ld+json">${JSON.stringify(data)}</script>
    <h1>${name}</h1><p>Check-in from 15:00. Rooms, availability and guest reviews.</p>`;
}
