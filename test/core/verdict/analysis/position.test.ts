import { expect, test } from 'vitest';
import { pageFromDom } from '../../../../core/page/from-dom.ts';
import { pageFromHtml } from '../../../../core/page/from-html.ts';
import { parseDocument } from '../../../../core/page/with-zones.ts';
import { judgePage } from '../../../../core/verdict/page/judge.ts';
import { html, jsonLd } from '../specimens.ts';

const URL = 'https://www.booking.com/hotel/jp/aoba.html';
const HERE = { lat: 42.9002, lon: 140.7001 };

async function positionOf(markup: string) {
  const source = html('Hotel Aoba', `<h1>Hotel Aoba</h1><p>Double room, per night</p>${markup}`);
  const page = pageFromHtml(source, URL);
  expect(pageFromDom(await parseDocument(source), URL)).toEqual(page);
  const { name, position } = judgePage(page);
  expect(name).toBe('Hotel Aoba');
  return position;
}

const hotel = (fields: object) => jsonLd({ '@type': 'Hotel', name: 'Hotel Aoba', ...fields });
const data = (value: unknown) => `<script type="application/json">${JSON.stringify(value)}</script>`;
const map = (url: string) => `<a href="${url}">Map</a>`;

test.each([
  hotel({ geo: { latitude: '42,9002', longitude: '140,7001' } }),
  hotel({
    hasMap: 'https://maps.example/staticmap?markers=color:blue%7c42.9002,140.7001&center=42.91,140.71',
  }),
  '<meta property="portal:location:latitude" content="42.9002"><meta property="portal:location:longitude" content="140.7001">',
  '<meta name="geo.position" content="42.9002;140.7001">',
  map('https://www.google.com/maps/place/Aoba/@42.9111,140.7111,17z/data=!3d42.9002!4d140.7001'),
  map('https://www.google.com/maps/dir/?api=1&destination=42.9002%2C140.7001'),
  map('https://www.openstreetmap.org/?mlat=42.9002&mlon=140.7001'),
  map('https://yandex.com.tr/maps/?ll=140.7001%2C42.9002'),
  '<iframe data-src="https://www.google.com/maps/embed?pb=!1d29!2d140.7001!3d42.9002"></iframe>',
  '<img src="https://maps.example/staticmap?center=42.9002,140.7001">',
  '<a data-atlas-latlng="42.9002,140.7001">Show on map</a>',
  '<div data-map-lat="42.9002" data-map-lng="140.7001"></div>',
  data({ location: { longitude: 140.7001, latitude: 42.9002 } }),
  data(JSON.stringify({ lat: '42.9002', lng: '140.7001' })),
  '<script>const pin = new google.maps.LatLng(42.9002, 140.7001);</script>',
  `${hotel({ geo: { latitude: 0, longitude: 0 } })}<div data-lat="42.9002" data-lng="140.7001"></div>`,
])('a position is read from %s', async (markup) => expect(await positionOf(markup)).toEqual(HERE));

const neighbour = { name: 'Hotel Momiji', geo: { latitude: 42.9102, longitude: 140.7101 } };
const own = { name: 'Hotel Aoba', geo: { latitude: 42.9002, longitude: 140.7001 } };

test.each([
  data([neighbour, own]),
  jsonLd([neighbour, own].map((each) => ({ '@type': 'Hotel', ...each }))),
  '<div data-lat="42.9002" data-lng="140.7001"></div><p>Nearby</p><ul><li data-lat="42.9102" data-lng="140.7101">Hotel Momiji</ul>',
])('among neighbours, its own is taken: %s', async (markup) =>
  expect(await positionOf(markup)).toEqual(HERE),
);

test.each([
  '<div data-lat="0.000000" data-lng="0.000000"></div>',
  '<div data-lat="142.9002" data-lng="40.7001"></div>',
  data([neighbour]),
  data([neighbour.geo, own.geo]),
  `<ul><li>Hotel Momiji ${map('https://maps.google.com/?q=42.9102,140.7101')}</ul>`,
  `<footer>${map('https://maps.google.com/?q=35.6812,139.7671')}</footer>`,
])('no position is taken from %s', async (markup) => expect(await positionOf(markup)).toBeNull());
