import { expect, test } from 'vitest';
import { hostLists } from '../../../core/sites/host-lists.ts';
import { knownHostKind } from '../../../core/sites/known-hosts.ts';

test.each([
  ['https://www.jalan.net/yad1/', 'portal'],
  ['https://www.tripadvisor.com.tr/x', 'portal'],
  ['https://travel.rakuten.co.jp/HOTEL/1/', 'portal'],
  ['https://www.rakuten.co.jp/shop/', null],
  ['https://courtyard.marriott.com/', 'chain'],
  ['https://inn.hotelrunner.com/', 'booking-engine'],
  ['https://m.facebook.com/inn', 'social'],
  ['https://marriott.com.inn.example/', null],
  ['https://marriott.com@inn.example/', null],
  ['https://not-marriott.com/', null],
  ['https://sites.google.com/view/inn', null],
  ['', null],
])('%s is %s', (url, kind) => {
  expect(knownHostKind(url)).toBe(kind);
});

test('a chain counts under its own profile only', () => {
  expect(knownHostKind('https://www.mcdonalds.com/')).toBeNull();
  expect(knownHostKind('https://www.mcdonalds.com/', 'restaurant')).toBe('chain');
});

test('every entry is a host, listed once', () => {
  const hosts = Object.values(hostLists).flatMap((list) => list.trim().split(/\s+/));
  expect(hosts.filter((host) => !/^[a-z\d.-]+\.(?:[a-z]+|\*)$/.test(host))).toEqual([]);
  expect(new Set(hosts).size).toBe(hosts.length);
});
