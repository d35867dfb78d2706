import { namesOf } from '../../identity/likeness.ts';
import { subdomainShape } from '../../identity/reseller-shape.ts';
import { mayBeOwnAddress } from '../../sites/own-address.ts';
import { UserError } from '../../errors.ts';
import { parsePhone } from '../../page/phones/phones.ts';
import { parseTypedUrl } from '../../page/url.ts';
import type { Candidate, Correction, Establishment } from '../../protocol/establishment.ts';
import { pathsOf } from '../../sites/site.ts';
import type { DecidedEstablishment } from './changes.ts';
import { keysOf, siteOfHome } from '../../identity/keys.ts';
import { distinct, present } from '../../lists.ts';
import { collectProblem, crawlProblem } from '../../messages/english.ts';

/** The correction with its phones and address in standard form. Throws a `UserError` on what cannot be read. */
export function checkedCorrection(typed: Correction, country: string | null): Correction {
  const correction: Correction = Object.fromEntries(
    Object.entries(typed).filter(([, value]) => value !== undefined),
  );
  const { name, phones, officialUrl } = correction;
  if (name?.trim() === '') throw new UserError(collectProblem('emptyName'));
  if (name) correction.name = name.trim();
  if (phones) {
    correction.phones = distinct(
      phones.map((text) => parsePhone(text, country) ?? refuse(collectProblem('notAPhone', { text }))),
    );
  }
  if (typeof officialUrl === 'string') {
    correction.officialUrl =
      parseTypedUrl(officialUrl) ?? refuse(crawlProblem('notAnAddress', { text: officialUrl }));
  }
  return correction;
}

function refuse(message: string): never {
  throw new UserError(message);
}

/** The entry as the user says it is. The user's word on the site confirms it. */
export function applyCorrection<Corrected extends DecidedEstablishment>(
  entry: Corrected,
  correction: Correction,
): Corrected {
  const { hidden: _, officialUrl, ...details } = correction;
  const said = {
    source: 'user',
    reason: { code: 'corrected' },
    from: null,
    to: officialUrl ?? null,
  } as const;
  const isOverruled = (code: string): boolean =>
    code === 'corrected' ||
    (officialUrl !== undefined && ['site-in-doubt', 'site-not-found-yet'].includes(code));
  const corrected = {
    ...entry,
    ...details,
    aliases: distinct(present([entry.name, ...entry.aliases])).filter(
      (alias) => alias !== (details.name ?? entry.name),
    ),
    evidence: [said, ...entry.evidence.filter(({ reason }) => !isOverruled(reason.code))],
    correction: { ...entry.correction, ...correction },
    ...(officialUrl !== undefined && {
      officialUrl,
      confirmed: officialUrl !== null,
      ...recast(entry, officialUrl),
    }),
  };
  return { ...corrected, keys: corrected.correction.hidden ? [] : keysOf(corrected) };
}

/** Naming one of the own sites keeps the others. Naming another site makes them rivals, which accuses none. */
function recast(
  entry: DecidedEstablishment,
  officialUrl: string | null,
): Pick<DecidedEstablishment, 'candidates' | 'otherUrls'> {
  const paths = officialUrl ? pathsOf(officialUrl) : [];
  const named = entry.candidates.find(({ site }) => paths.includes(site));
  const keepsOwn = named?.role === 'official';
  const others = entry.candidates
    .filter((candidate) => candidate !== named && (keepsOwn || candidate.role !== 'booking-engine'))
    .map((candidate): Candidate => {
      if (keepsOwn || candidate.role === 'gone') return candidate;
      if (!officialUrl) return { ...candidate, role: 'third-party', harm: 'label' };
      return candidate.role === 'official' ? { ...candidate, role: 'rival' } : candidate;
    });
  if (!officialUrl) return { candidates: others, otherUrls: [] };
  const { harm: _, ...kept } = named ?? { site: siteOfHome(officialUrl), linkedFrom: [], harm: undefined };
  const ownUrls = keepsOwn ? present([entry.officialUrl, ...(entry.otherUrls ?? [])]) : [];
  return {
    candidates: [{ ...kept, url: officialUrl, role: 'official', confirmed: true }, ...others],
    otherUrls: ownUrls.filter((url) => !pathsOf(url).includes(kept.site)),
  };
}

/** Whether Noren knows an address to be someone else's page, or many lodgings', so that a correction to it should be asked about. */
export function isKnownThirdParty(url: string, entry: Establishment): boolean {
  const paths = pathsOf(url);
  const held = entry.candidates.find(({ site }) => paths.includes(site));
  if (held?.role === 'official') return false;
  if (held && (held.harm || held.role === 'third-party' || held.role === 'copy')) return true;
  return !mayBeOwnAddress(url, entry.profile) || subdomainShape(url, namesOf(entry)) === 'reseller';
}
