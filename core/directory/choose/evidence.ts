import { evidenceSource, type Evidence } from '../../protocol/establishment.ts';
import { siteOf } from '../../sites/site.ts';
import type { Choice } from './choose-site.ts';
import type { WeighedCandidate } from './weigh-candidates.ts';
import type { Claim } from '../claims/claim.ts';
import { areCopies, isAlternateOf } from './candidates.ts';
import { distinct, groupBy, present } from '../../lists.ts';

const MOST_LINKS_SHOWN = 10;
const MOST_MENTIONS_SHOWN = 3;

export function evidenceOf(claims: Claim[], choice: Choice): Evidence[] {
  const { official, own, all, eligible } = choice;
  const ordered = distinct([
    ...own,
    ...all.filter((each) => each.claim.kind === 'site' || eligible.includes(each)),
  ]);
  const cited = ordered.flatMap(({ support }) => [
    ...support.independent,
    ...support.ring,
    ...support.records,
  ]);
  const records = claims.filter((claim) => claim.kind === 'record' && !cited.includes(claim));
  const mentions = claims.filter(
    ({ kind, domain }) =>
      (kind === 'row' || kind === 'page') &&
      domain !== official?.claim.domain &&
      !cited.some((claim) => claim.domain === domain),
  );
  const shown = present([...groupBy(mentions, ({ domain }) => [domain]).values()].map(([first]) => first));
  return [
    ...ordered.flatMap((candidate) => evidenceOn(candidate, choice)),
    ...(official ? [] : [web(eligible.length > 0 ? 'site-in-doubt' : 'site-not-found-yet', null, null)]),
    ...records.map((claim) => said(claim, `record-${claim.source}`, null)),
    ...claims
      .filter(({ fromOsm }) => fromOsm)
      .slice(0, 1)
      .map((claim) => said({ ...claim, source: 'openstreetmap', url: null }, 'record-openstreetmap', null)),
    ...shown.slice(0, MOST_MENTIONS_SHOWN).map((claim) => said(claim, 'listed-by', null)),
  ];
}

function evidenceOn(candidate: WeighedCandidate, { own }: Choice): Evidence[] {
  const { claim, facts, support } = candidate;
  const to = claim.url;
  const isOfficial = own.includes(candidate);
  const linker = own.find((site) => site !== candidate && isAlternateOf(candidate, site));
  return present([
    facts.label
      ? {
          source: 'user',
          reason: { code: facts.label === 'official' ? 'labelled-own' : 'labelled-not-own' },
          from: null,
          to,
        }
      : null,
    facts.gone ? web(`site-gone-${facts.gone}`, to, to) : null,
    facts.host === 'chain'
      ? { source: 'chain', reason: { code: 'chain-domain', values: { site: claim.domain } }, from: null, to }
      : null,
    ...support.records.map((record) => said(record, `named-by-${record.source}`, to)),
    ...support.independent.slice(0, MOST_LINKS_SHOWN).map((voter) => said(voter, 'linked-by', to)),
    ...support.ring.slice(0, MOST_LINKS_SHOWN).map((voter) => said(voter, 'linked-by-ring', to)),
    isOfficial && linker ? web('other-language', linker.claim.url, to) : null,
    isOfficial ? web(facts.unread ? 'site-not-read' : 'own-word', to, to) : null,
    !isOfficial && candidate.shape === 'reseller' ? web('site-reseller-shape', to, to) : null,
    !isOfficial && !facts.gone && own.some((site) => areCopies(candidate, site))
      ? web('site-is-copy', to, to)
      : null,
    !isOfficial && candidate.phoneDiffers ? web('site-phone-differs', to, to) : null,
  ]);
}

function web(code: string, from: string | null, to: string | null): Evidence {
  return { source: 'web', reason: from ? { code, values: { site: siteOf(from) } } : { code }, from, to };
}

function said({ source, url }: Claim, code: string, to: string | null): Evidence {
  return { ...web(code, source === 'web' ? url : null, to), ...evidenceSource(source), from: url };
}
