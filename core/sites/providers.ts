const list = (text: string): string[] => text.trim().split(/\s+/);

/** Domains whose subdomains are separate sites, beyond the public suffix list's private section. */
export const SITE_BUILDERS = new Set(
  list(`
  wordpress.com jimdo.com jimdofree.com jimdosite.com weebly.com wixsite.com squarespace.com webnode.com
  webnode.jp webnode.page site123.me mystrikingly.com strikingly.com business.site godaddysites.com tumblr.com
  amebaownd.com shopinfo.jp themedia.jp storeinfo.jp studio.site crayonsite.net crayonsite.com crayonsite.info
  goope.jp hp.peraichi.com web.fc2.com blog.fc2.com fc2web.com sakura.ne.jp xsrv.jp main.jp seesaa.net exblog.jp
  hatenablog.com cocolog-nifty.com jugem.jp ti-da.net la.coocan.jp tr.gg tripod.com e-monsite.com altervista.org
  over-blog.com tistory.com modoo.at imweb.me cafe24.com pixnet.net`),
);

/** Domains that give each customer a folder, by how many path segments name that folder. */
export const FOLDER_PROVIDERS = new Map<string, number>([
  ...list(`
  ameblo.jp geocities.jp geocities.com note.com blog.goo.ne.jp blog.livedoor.jp plaza.rakuten.co.jp
  plala.or.jp nifty.com so-net.ne.jp r.goope.jp blog.naver.com wixsite.com linktr.ee medium.com
  facebook.com instagram.com twitter.com x.com tiktok.com`).map((domain) => [domain, 1] as const),
  ['sites.google.com', 2],
  ['peraichi.com', 3],
]);

/** Their addresses only lead on to somewhere else. */
export const SHORT_LINK_HOSTS = new Set(
  list(`bit.ly bitly.com tinyurl.com ow.ly buff.ly is.gd rebrand.ly cutt.ly shorturl.at rb.gy t.ly tiny.cc lnk.bio
    linktr.ee lit.link s.id x.gd bl.ink qrco.de hubs.ly abnb.me g.co share.google forms.gle m.me`),
);

/** A folder whose children are customers' sites. */
export const CUSTOMER_FOLDERS = new Set(list('users user homepages personal ~'));

const LANGUAGES = list('en ja jp tr de fr es it pt ru zh cn tw ko kr nl eng english japanese');

/** First labels of a host that name a version of one site, not another site. */
export const VERSION_LABELS = new Set([...list('www m sp mobile'), ...LANGUAGES]);

/** Folders that are a part of a site, whoever owns it. */
export const SECTION_FOLDERS = new Set([
  ...LANGUAGES,
  ...list(`top home main index pc sp wp wordpress cms site web html public anasayfa room rooms odalar access about
  contact iletisim info price plan plans blog news gallery galeri reserve reservation booking rezervasyon`),
]);

/** Second-level labels under which names are registered, for suffixes that the public list does not know. */
export const REGISTRY_LABELS = new Set(list('co com or org ne net ac edu go gov lg gr gen bel'));
