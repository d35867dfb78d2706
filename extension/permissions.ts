/** Match patterns of the pages that Noren reads. They also cover the companion on loopback. */
export const WEB_PAGES = ['http://*/*', 'https://*/*'];

/** Firefox's names for what a label, a crawl or a look-up hands to the companion or a source. */
export const DATA_SENT_TO_COMPANION: ('browsingActivity' | 'websiteContent')[] = [
  'browsingActivity',
  'websiteContent',
];
