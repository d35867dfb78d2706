import { chainLabels } from '../../sites/known-hosts.ts';
import { domainOf } from '../../sites/site.ts';
import { nameMatchesLabel } from '../../identity/names.ts';
import { profileWords, type Profile } from '../../profiles/profiles.ts';
import { subdomainShape } from '../../identity/reseller-shape.ts';
import { isLatin } from '../../identity/likeness.ts';
import { sharesBrand, urlMatch } from './signature.ts';
import { lettersOf } from '../analysis/mentions.ts';
import type { PageAnalysis } from '../analysis/analyse-page.ts';

const tradeWords =
  /book|reserv|rezerv|yoyaku|travel|trip|tour|turizm|tatil|guide|rehber|navi|kanko|deals|portal|blog|review|visit|hotels|oteller/;

const SELLING = /book|reserv|rezerv|yoyaku|deals/;

const hostWords = new WeakMap<Profile, string[]>();

/** Hosts run their words together, so only words long enough not to occur by chance are looked for. */
export function hasHostWord(label: string, profile: Profile): boolean {
  const words =
    hostWords.get(profile) ??
    profileWords(profile, 'title')
      .map(lettersOf)
      .filter((word) => /^[a-z]{3,}$/.test(word));
  hostWords.set(profile, words);
  return words.some((word) => (word.length > 3 ? label.includes(word) : label.split(/[.-]/).includes(word)));
}

/** The page is on a subdomain of a domain that is neither named for it nor a known site builder. */
export const isTenant = ({ address, spellings }: PageAnalysis): boolean =>
  address.subdomain.length >= 3 &&
  address.kind === null &&
  domainOf(address.url).startsWith(`${address.domain}.`) &&
  spellings.every(({ phrase }) => nameMatchesLabel(phrase.text, address.domain) < 0.8);

/** A part of one business's own domain, whatever that is called. */
const SERVICE = /^(?:book|reserv|rezerv|yoyaku|secure|blog|shop|english|mobile|new|old)/;

/** `inn.hotels-of-town.example`: the name is only a subdomain, of a domain that is in the trade itself. */
export function isResellerHost(seen: PageAnalysis): boolean {
  const { address, spellings } = seen;
  if (spellings.length === 0 || SERVICE.test(address.subdomain)) return false;
  // Whether a host spells a name in kanji cannot be told.
  if (urlMatch(seen) < 0.4 && spellings.every(({ phrase }) => isLatin(phrase.text))) return false;
  return (
    subdomainShape(
      address.url,
      spellings.map(({ phrase }) => phrase.text),
    ) === 'reseller' && !sharesBrand(seen)
  );
}

/** `brand-town-booking.example`: a chain's brand on a domain that is not known as the chain's. A franchise may do the same. */
export function borrowsBrand({ address, subject, profile }: PageAnalysis): boolean {
  if (address.kind === 'chain' || !subject) return false;
  const host = lettersOf(`${address.subdomain}${address.domain}`);
  const isInHost = (brand: string): boolean => host.includes(lettersOf(brand));
  const brands = subject.phrase.matches.filter(({ role }) => role === 'brand').map(({ word }) => word);
  if (brands.length > 0)
    return tradeWords.test(host) || (isLatin(subject.phrase.text) ? brands : profile.brands).some(isInHost);
  // A small chain's name may be anyone's, so it counts only on a host that sells.
  const name = lettersOf(subject.phrase.text);
  return (
    SELLING.test(host) &&
    chainLabels(profile.name).some((label) => host.includes(label) && name.includes(label))
  );
}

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
