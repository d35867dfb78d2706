import { domainOf } from '../../sites/site.ts';
import { nameMatchesLabel } from '../../identity/names.ts';
import { hasHostWord } from './about.ts';
import type { PageAnalysis } from '../analysis/analyse-page.ts';

export const tradeWords =
  /book|reserv|rezerv|yoyaku|travel|trip|tour|turizm|tatil|guide|rehber|navi|kanko|deals|portal|blog|review|visit|hotels|oteller/;

export const urlMatch = ({ spellings }: PageAnalysis): number =>
  Math.max(0, ...spellings.map((name) => name.urlMatch));

/** The page is on a subdomain of a domain that is neither named for it nor a known site builder. */
export const isTenant = ({ address, spellings }: PageAnalysis): boolean =>
  address.subdomain.length >= 3 &&
  address.kind === null &&
  domainOf(address.url).startsWith(`${address.domain}.`) &&
  spellings.every(({ phrase }) => nameMatchesLabel(phrase.text, address.domain) < 0.8);

/** `inn.hotels-of-town.example`: the name is only a subdomain, of a domain that is in the trade itself. */
export function isResellerHost(seen: PageAnalysis): boolean {
  const { address, subject, profile } = seen;
  if (!isTenant(seen) || !subject) return false;
  return tradeWords.test(address.domain) || hasHostWord(address.domain, profile);
}

export const isHome = ({ address }: PageAnalysis): boolean =>
  address.url !== '' && address.steps.length === 0 && !/id=|\d{3}/.test(address.query);

/** `/hotel/1234`, `/detail?id=7`, `/otel/some-name`: one record among many. */
export function isRecordAddress({ address, subject }: PageAnalysis): boolean {
  const { steps, query } = address;
  const isNumbered =
    /(?:^|&)\w*(?:id|no)=\d/i.test(query) || (steps.length > 1 && /\d{2}|^\d/.test(steps.slice(1).join('/')));
  const name = subject?.phrase.text ?? '';
  const isNamed = steps.slice(1).some((step) => nameMatchesLabel(name, step) >= 0.8);
  const isFiled = steps
    .slice(0, -1)
    .some((step) =>
      /^(?:h?otel\w*|yado|stay|spots?|details?|listings?|propert\w+|tesis\w*|facilit\w+|places?|shops?|members?)$/i.test(
        step,
      ),
    );
  return isNumbered || isFiled || (isNamed && nameMatchesLabel(name, address.domain) < 0.5);
}
