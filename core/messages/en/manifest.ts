/** What the browser itself shows. The build writes it to `_locales/`. */
export const manifestText = {
  description: 'Tells you whether a page is a lodging’s own site, and where that site is when it is not.',
  labelOfficial: 'Label this page as the official site',
  labelThirdParty: 'Label this page as a third party’s',
  labelList: 'Label this page as a list of lodgings',
  labelOther: 'Label this page as not about lodging',
  crawl: 'Crawl from this page',
};
