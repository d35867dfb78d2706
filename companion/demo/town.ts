import { homeOf, landmarks, type DemoPage, type UrlOf } from './addresses.ts';
import { lodgingSite } from './lodging-site.ts';
import { hotel, lodgings } from './lodgings.ts';
import { guideBlog, newspaper, restaurant, touristBoard } from './neighbours.ts';
import { bookingEngine, japanesePortal, worldPortal } from './portals.ts';
import { welcomePage } from './welcome.ts';

function officialSites(urlOf: UrlOf): DemoPage[] {
  return lodgings.flatMap((lodging) => {
    const home = homeOf(lodging, urlOf);
    return home ? lodgingSite(lodging, home, urlOf) : [];
  });
}

function copiedSite(urlOf: UrlOf): DemoPage[] {
  return lodgingSite(
    { ...hotel, phone: '050-5000-0199', usesBookingEngine: false },
    landmarks(urlOf).copy,
    urlOf,
  );
}

const SITES = [
  welcomePage,
  officialSites,
  copiedSite,
  touristBoard,
  worldPortal,
  japanesePortal,
  bookingEngine,
  guideBlog,
  newspaper,
  restaurant,
];

export const townPages = (urlOf: UrlOf): DemoPage[] => SITES.flatMap((pagesOf) => pagesOf(urlOf));
