import { UserError } from '../../errors.ts';
import { parsePhone } from '../../page/phones/phones.ts';
import { parseTypedUrl } from '../../page/url.ts';
import type { Candidate, Correction } from '../../protocol/establishment.ts';
import { pathsOf } from '../../sites/site.ts';
import type { DecidedEstablishment } from './changes.ts';
import { keysOf, siteOfHome } from '../../identity/keys.ts';
import { distinct, present } from '../../lists.ts';

/** The correction with its phones and address in standard form. Throws a `UserError` on what cannot be read. */
export function checkedCorrection(typed: Correction, country: string | null): Correction {
  const correction: Correction = Object.fromEntries(
    Object.entries(typed).filter(([, value]) => value !== undefined),
  );
  const { name, phones, officialUrl } = correction;
  if (name?.trim() === '') throw new UserError('The name cannot be empty.');
  if (name) correction.name = name.trim();
  if (phones) {
    correction.phones = distinct(
      phones.map(
        (text) =>
          parsePhone(text, country) ??
          refuse(`"${text}" is not a phone number. Try it with its country code.`),
      ),
    );
  }
  if (typeof officialUrl === 'string') {
    correction.officialUrl = parseTypedUrl(officialUrl) ?? refuse(`"${officialUrl}" is not a web address.`);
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
      candidates: recast(entry.candidates, officialUrl),
    }),
  };
  return { ...corrected, keys: corrected.correction.hidden ? [] : keysOf(corrected) };
}

function recast(candidates: Candidate[], officialUrl: string | null): Candidate[] {
  const paths = officialUrl ? pathsOf(officialUrl) : [];
  const named = candidates.find(({ site }) => paths.includes(site));
  if (named?.role === 'official') return candidates;
  const others = candidates
    .filter((candidate) => candidate !== named && candidate.role !== 'booking-engine')
    .map((candidate): Candidate =>
      candidate.role === 'gone' ? candidate : { ...candidate, role: 'third-party' },
    );
  if (!officialUrl) return others;
  return [
    { site: siteOfHome(officialUrl), linkedFrom: [], ...named, url: officialUrl, role: 'official' },
    ...others,
  ];
}
