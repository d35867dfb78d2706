import { hostOf } from '../../sites/known-hosts.ts';
import { domainOf } from '../../sites/site.ts';
import { nameMatchesUrl, namesOverlap } from '../../identity/names.ts';
import { isTenant } from './hosting.ts';
import type { PageAnalysis } from '../analysis/analyse-page.ts';
import { isSigned } from './signature.ts';

/** A link to another host that is called the business's website, or whose address spells its name. */
export function ownSiteLink(seen: PageAnalysis): string | null {
  const { links, page, address, subject, read } = seen;
  const name = subject?.phrase.text ?? '';
  const ownMatch = nameMatchesUrl(name, address.url);
  const outward = links.filter(({ link, isInternal, hostKind }) => {
    return (
      !isInternal && (hostKind ?? 'chain') === 'chain' && link.kind === 'anchor' && link.region === 'main'
    );
  });
  const found = outward.slice(0, 8).find(({ link, label }) => {
    const line = page.lines[link.line] ?? '';
    const context = label.has('website') ? label : read(line.length < 100 ? line : '');
    const isCalledSite = context.has('website') && label.without('website', 'pageName').length < 8;
    const isBareAddress =
      context.has('website') && label.folded.includes(hostOf(link.url).replace(/^www\./, ''));
    const spellsName = (): boolean =>
      !label.has('pageName', 'sections') &&
      (namesOverlap(label.text, name) || nameMatchesUrl(name, link.url) === 1);
    if (ownMatch >= 0.8) return context.has('official') && (isCalledSite || isBareAddress);
    return (
      isCalledSite || isBareAddress || (address.url !== '' && !isSigned(seen, 'copyright') && spellsName())
    );
  });
  return found?.link.url ?? null;
}

export function hasAffiliateLink({ links }: PageAnalysis): boolean {
  return links.some(({ link, hostKind, isInternal }) => {
    // An inn's own link to its page on a portal often carries a partner number too.
    const isTagged = !isInternal && !hostKind && /[?&](?:aid|aff\w*|partner\w*)=/i.test(link.url);
    return hostKind === 'affiliate' || link.rel.includes('sponsored') || isTagged;
  });
}

/** A site builder's customer has no reason to advertise the builder's other customers. A reseller has. */
export function linksToFellowTenants(seen: PageAnalysis): boolean {
  if (!isTenant(seen) || isSigned(seen, 'copyright')) return false;
  const [own, parent] = [hostOf(seen.address.url), `.${domainOf(seen.address.url)}`];
  return seen.links.some(
    ({ link, label }) => label.namesBusiness && hostOf(link.url) !== own && hostOf(link.url).endsWith(parent),
  );
}
