import type { Lodging } from './lodgings.ts';

export interface DemoPage {
  url: string;
  html: string;
  shiftJis?: boolean;
}

/** The URL of a path on one of the town's hosts. It depends on the port, which is known only once listening. */
export type UrlOf = (host: string, path?: string) => string;

export function homeOf({ id, home }: Lodging, urlOf: UrlOf): string | null {
  return home === null ? null : urlOf(home?.host ?? id, home?.path);
}

/** Stand-ins that know the town: its lodgings as Overture data, and its name as Wikidata would. */
export function standIns(urlOf: UrlOf): { overture: string; wikidata: string } {
  const origin = `http://127.0.0.1:${new URL(urlOf('welcome')).port}`;
  return { overture: `${origin}/overture/catalog.json`, wikidata: `${origin}/sparql` };
}

export function landmarks(urlOf: UrlOf): Record<Landmark, string> {
  return {
    welcome: urlOf('welcome'),
    board: urlOf('yukishiro-kanko'),
    list: urlOf('yukishiro-kanko', '/stay/'),
    official: urlOf('hotel-shirakaba'),
    japanese: urlOf('tsukimiya'),
    portal: urlOf('roomrook', '/hotel/hotel-shirakaba'),
    japanesePortal: urlOf('yadomeguri', '/yado/tsukimiya/'),
    bookingEngine: urlOf('innbook', '/reserve/hotel-shirakaba'),
    copy: urlOf('shirakaba-hotel-yukishiro'),
    blog: urlOf('northbound-notes'),
    news: urlOf('hokuto-times'),
    restaurant: urlOf('soba-kazaguruma'),
  };
}

export type Landmark =
  | 'welcome'
  | 'board'
  | 'list'
  | 'official'
  | 'japanese'
  | 'portal'
  | 'japanesePortal'
  | 'bookingEngine'
  | 'copy'
  | 'blog'
  | 'news'
  | 'restaurant';
