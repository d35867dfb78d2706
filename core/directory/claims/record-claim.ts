import { parseTypedUrl } from '../../page/url.ts';
import type { Correction, Establishment, SourceRecord } from '../../protocol/establishment.ts';
import type { Claim } from './claim.ts';
import { identityOf } from '../../identity/identity.ts';
import { withoutLeadIn } from '../../identity/name-cleaning.ts';
import { annexDiffers } from '../../identity/names.ts';
import { distinct, present } from '../../lists.ts';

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
    aliases: distinct([...record.aliases, ...nameProper(record.name)]),
    trade: 1,
    links: present(present([website, ...otherUrls]).map(parseTypedUrl)),
    confirms: source === 'import' ? record.confirmed === true : undefined,
    fromOsm: record.fromOsm,
  };
}

/** A map copies the signboard, slogan and all, while a page's name is read without one. */
function nameProper(name: string | null): string[] {
  const proper = withoutLeadIn(name ?? '');
  return name && proper.length < name.length && !annexDiffers(name, proper) ? [proper] : [];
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
