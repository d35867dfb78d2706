const MOST_SITES = 10;
/** Such a notice starts with the site's address or host. */
const ABOUT_A_SITE = /^\S+[.:]\S/;

/** Passes on a crawl's notices, but of those about single sites only the first few: a file may hold thousands. */
export function withFewSites(crawlId: number, onNotice: (text: string) => void): (text: string) => void {
  let sites = 0;
  return (text) => {
    if (!ABOUT_A_SITE.test(text) || ++sites <= MOST_SITES) onNotice(text);
    else if (sites === MOST_SITES + 1)
      onNotice(`More sites have problems. \`noren crawls problems ${crawlId}\` lists them.`);
  };
}
