import { keysOf } from '../../identity/keys.ts';
import { namesOf } from '../../identity/likeness.ts';
import { distinct } from '../../lists.ts';
import type { Candidate, Evidence } from '../../protocol/establishment.ts';
import { pathsOf, siteOf } from '../../sites/site.ts';
import type { GoneCause } from '../claims/claim.ts';
import { mentions } from '../losses/weigh-changes.ts';
import type { DecidedEstablishment } from './changes.ts';
import type { DirectoryView } from './directory-view.ts';

/** The site that the user named stays the entry's, but is confirmed only while it is there. */
export function withStateOfCorrectedSite(
  entry: DecidedEstablishment,
  view: DirectoryView,
): DecidedEstablishment {
  const given = entry.correction?.officialUrl;
  if (!given || entry.correction?.hidden) return entry;
  const { url, page } = view.visit(given);
  const leadsAway = siteOf(url) !== siteOf(given);
  const gone = page?.gone ?? (leadsAway && view.hasMoved(given) ? 'moved' : null);
  const isItsOwn =
    leadsAway && page && !page.gone && mentions(page, { names: namesOf(entry), phones: entry.phones });
  const found = isItsOwn ? withOwnSite(entry, url, gone === null) : entry;
  return gone ? withGoneSite(found, given, gone) : found;
}

function withOwnSite(entry: DecidedEstablishment, url: string, confirmed: boolean): DecidedEstablishment {
  const held = entry.candidates.find(({ site }) => pathsOf(url).includes(site));
  const own: Candidate = {
    site: held?.site ?? siteOf(url),
    url: held?.url ?? url,
    role: 'official',
    linkedFrom: held?.linkedFrom ?? [],
    confirmed,
  };
  const [named, ...others] = entry.candidates.filter((candidate) => candidate !== held);
  if (!named || held?.url === entry.officialUrl) return entry;
  const widened = {
    ...entry,
    candidates: [named, own, ...others],
    otherUrls: distinct([own.url, ...(entry.otherUrls ?? [])]),
  };
  return { ...widened, keys: keysOf(widened) };
}

function withGoneSite(entry: DecidedEstablishment, url: string, cause: GoneCause): DecidedEstablishment {
  const site = siteOf(url);
  const finding: Evidence = {
    source: 'web',
    reason: { code: `site-gone-${cause}`, values: { site } },
    from: url,
    to: url,
  };
  const isSaid = entry.evidence.some(
    ({ reason, to }) => reason.code === finding.reason.code && siteOf(to ?? '') === site,
  );
  return {
    ...entry,
    confirmed: false,
    evidence: isSaid ? entry.evidence : [finding, ...entry.evidence],
    candidates: entry.candidates.map((candidate) =>
      candidate.url === url
        ? { site: candidate.site, url, role: 'gone', linkedFrom: candidate.linkedFrom }
        : candidate,
    ),
  };
}
