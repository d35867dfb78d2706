import { parseTypedUrl } from '../../page/url.ts';
import type { Correction, Establishment, SourceRecord } from '../../protocol/establishment.ts';
import type { Claim } from './claim.ts';
import { identityOf } from '../../identity/identity.ts';
import { present } from '../../lists.ts';

export function claimOfRecord(record: SourceRecord): Claim {
  const { source, profile, url, website, otherUrls = [], publisher } = record;
  return {
    id: `${profile} record ${source} ${record.id}`,
    kind: 'record',
    profile,
    source,
    domain: publisher ? `${source} ${publisher}` : source,
    url,
    ...identityOf(record),
    trade: 1,
    links: present(present([website, ...otherUrls]).map(parseTypedUrl)),
    confirms: source === 'import' ? record.confirmed === true : undefined,
    fromOsm: record.fromOsm,
  };
}

/** The identity is the entry's as it stood, which is what later evidence will go on saying. */
export function claimOfCorrection(entry: Establishment, correction: Correction): Claim {
  return {
    id: `${entry.profile} correction ${entry.id}`,
    kind: 'correction',
    profile: entry.profile,
    source: 'user',
    domain: 'user',
    url: null,
    ...identityOf(entry),
    trade: 1,
    links: present([entry.officialUrl, correction.officialUrl]),
    correction,
  };
}
