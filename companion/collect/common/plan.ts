import { basename, resolve } from 'node:path';
import { UserError } from '../../../core/errors.ts';
import { present } from '../../../core/lists.ts';
import { collectProblem } from '../../../core/messages/english.ts';
import type { Profile } from '../../../core/profiles/profiles.ts';
import { requireCountry } from '../../../core/page/country.ts';
import type { CollectRequest } from '../../../core/protocol/collection.ts';
import type { FileChoices } from '../../../core/protocol/columns.ts';
import { SERVICES } from '../../../core/protocol/services.ts';
import type { Settings } from '../../../core/protocol/settings.ts';
import type { Region } from '../../directory/regions.ts';
import { isProfilePath, loadProfile } from '../../models/load-profiles.ts';
import { countryOfAreaCode, parseAreaCode, type AreaCode } from '../../../core/sources/common/area-codes.ts';
import { parseBox, placeOfBox } from '../../../core/sources/common/box.ts';
import { chooseSources, type SourceChoice } from '../sources/open-sources.ts';
import type { Place } from '../../../core/sources/common/source.ts';

/** A request, checked and with nothing left to the settings, so that a resumed collection does the same. */
export interface Plan extends Pick<CollectRequest, 'method' | 'paper' | 'render'> {
  region: string;
  country: string | null;
  areaCodes: AreaCode[];
  placeName: string | null;
  /** The box that was given, or else filled in once a source has found the place. */
  place: Place | null;
  /** A profile's name, or the full path of its file. */
  profile: string;
  sources: SourceChoice;
  delayMs: number;
  /** The gap between requests for Overture's files: none unless a delay was given. */
  fileDelayMs?: number;
  maxPages: number;
  queue: string | null;
}

/** The published method's town took 19,454 pages. */
export const DEFAULT_MAX_PAGES = 30_000;

export function planCollection(
  request: CollectRequest,
  {
    files = [],
    fileChoices,
    queue = null,
  }: { files?: string[]; fileChoices?: FileChoices; queue?: string | null },
  settings: Settings,
): Plan {
  const typedCodes = request.areaCodes.flatMap((text) => text.split(/[,、;]/));
  const country = request.country
    ? requireCountry(request.country)
    : (present(typedCodes.map(countryOfAreaCode))[0] ?? null);
  const areaCodes = parseAreaCodes(typedCodes, country);
  const placeName = request.place?.replace(/\s+/g, ' ').trim() || null;
  const box = request.bbox === undefined ? null : parseBox(request.bbox);
  if (areaCodes.length === 0 && !placeName && !box && files.length === 0) {
    throw new UserError(collectProblem('nothingAsked'));
  }
  const sources = chooseSources(
    settings,
    request.sources,
    files.map((file) => resolve(file)),
  );
  if (Object.keys(sources.addresses).length === 0 && files.length === 0) {
    throw new UserError(collectProblem('sourcesOff'));
  }
  if (request.method === 'paper') checkPaper(areaCodes, sources);
  loadProfile(request.profile);
  const boxName = box ? [box.west, box.south, box.east, box.north].join(',') : '';
  const names = [placeName ?? boxName, areaCodes.map(({ national }) => national).join(', ')].filter(Boolean);
  return {
    region: names.join(' ') || files.map((file) => basename(file)).join(', '),
    country,
    areaCodes,
    placeName,
    place: box && placeOfBox(box, country),
    profile: isProfilePath(request.profile) ? resolve(request.profile) : request.profile,
    method: request.method,
    paper: request.paper,
    sources: { ...sources, fileChoices },
    delayMs: request.delayMs ?? settings.delayMs,
    fileDelayMs: request.delayMs,
    maxPages: request.maxPages ?? DEFAULT_MAX_PAGES,
    render: request.render ?? settings.render,
    queue,
  };
}

/** False when only files were given: then all that they hold is wanted. */
export const hasRegion = (plan: Plan): boolean =>
  plan.areaCodes.length > 0 || plan.placeName !== null || plan.place !== null;

export const prefixesOf = (plan: Plan): string[] => plan.areaCodes.map(({ prefix }) => prefix);

export const placeNamesOf = ({ placeName, place }: Plan): string[] =>
  placeName ? [...new Set([placeName, ...(place?.names ?? [])])] : [];

export function regionOf(plan: Plan, profile: Profile): Region {
  const { region: name, country, place } = plan;
  return {
    name,
    country,
    profile: profile.name,
    prefixes: prefixesOf(plan),
    placeNames: placeNamesOf(plan),
    box: place?.box ?? null,
  };
}

function parseAreaCodes(typed: string[], country: string | null): AreaCode[] {
  if (typed.length === 0) return [];
  if (!country) throw new UserError(collectProblem('codeNeedsCountry'));
  const codes = typed.map((text) => parseAreaCode(text, country));
  return [...new Map(codes.map((code) => [code.prefix, code])).values()];
}

function checkPaper(areaCodes: AreaCode[], sources: SourceChoice): void {
  const { addresses, files } = sources;
  if (areaCodes.length === 0) throw new UserError(collectProblem('paperNeedsCode'));
  if (!addresses.searxng && files.length === 0) {
    throw new UserError(collectProblem('paperNeedsSearch'));
  }
  // The published method uses neither maps nor databases.
  for (const { name, records } of SERVICES) if (records) delete addresses[name];
  delete sources.locators;
}
