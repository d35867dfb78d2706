import * as v from 'valibot';
import { messageOf, UserError } from '../../errors.ts';
import { hash32 } from '../../hash.ts';
import { parsePhones } from '../../page/phones/phones.ts';
import { countryOfNumber } from '../../page/phones/read-number.ts';
import { parseTypedUrl, parseWebUrl } from '../../page/url.ts';
import { EvidenceSchema, type Establishment, type Evidence } from '../../protocol/establishment.ts';
import { keysOf } from '../../identity/keys.ts';
import { siteOf } from '../../sites/site.ts';

const degrees = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(-most), v.maxValue(most));

const EntrySchema = v.object({
  name: v.nullable(v.string()),
  phones: v.nullish(v.array(v.string()), []),
  address: v.nullish(v.string(), null),
  position: v.nullish(v.object({ lat: degrees(90), lon: degrees(180) }), null),
  officialUrl: v.nullish(v.string(), null),
  confirmed: v.nullish(v.boolean(), false),
  checkedAt: v.nullish(v.string(), ''),
  evidence: v.nullish(v.array(v.unknown()), []),
});

const FeaturesSchema = v.object({
  features: v.array(
    v.object({
      geometry: v.nullish(v.object({ coordinates: v.array(v.unknown()) })),
      properties: v.record(v.string(), v.unknown()),
    }),
  ),
});

type ExportItem = v.InferOutput<typeof EntrySchema>;

/** Reads a JSON or GeoJSON export. */
export function parseDirectoryExport(text: string, profile = 'lodging'): Establishment[] {
  return checkedItemsOf(text).map((item) => establishmentOf(item, profile));
}

/** Any fault refuses the whole file, so that no entry goes missing unseen. */
export function checkedItemsOf(text: string): ExportItem[] {
  return itemsOf(text.trim()).map((item, at) => {
    const parsed = v.safeParse(EntrySchema, item);
    if (parsed.success) return parsed.output;
    const [issue] = parsed.issues;
    throw new UserError(
      `Entry ${at + 1} cannot be read (${v.getDotPath(issue) ?? 'entry'}: ${issue.message}).`,
    );
  });
}

function itemsOf(text: string): unknown[] {
  if (!/^[[{]/.test(text)) throw new UserError('This is no JSON or GeoJSON export of a directory.');
  let json: unknown;
  try {
    // `noren directory --json` prints one object a line.
    json = JSON.parse(
      /^\{.*\}\s*[\r\n]\s*\{/.test(text) ? `[${text.split(/\s*[\r\n]\s*/).join(',')}]` : text,
    );
  } catch (error) {
    throw new UserError(`The file is not valid JSON: ${messageOf(error)}`);
  }
  if (Array.isArray(json)) return json;
  if (!v.is(FeaturesSchema, json)) return [json];
  return json.features.map(({ geometry, properties }) => ({
    ...properties,
    position: geometry && { lon: geometry.coordinates[0], lat: geometry.coordinates[1] },
  }));
}

export function establishmentOf(item: ExportItem, profile: string): Establishment {
  const phones = item.phones.flatMap((phone) => parsePhones(phone, null));
  const officialUrl = item.officialUrl && parseTypedUrl(item.officialUrl);
  const site = officialUrl && siteOf(officialUrl);
  const theirs = item.evidence.flatMap(theirEvidence);
  const linkedFrom = theirs.flatMap(({ source, from, to }) =>
    source === 'web' && from && to && siteOf(to) === site && siteOf(from) !== site ? from : [],
  );
  const identity = [profile, item.name, phones[0] ?? item.address].join('\n');
  const entry: Establishment = {
    id: `import-${hash32(identity).toString(36)}-${hash32(identity, 1).toString(36)}`,
    profile,
    name: item.name,
    aliases: [],
    phones,
    address: item.address,
    country: phones[0] ? countryOfNumber(phones[0]) : null,
    position: item.position,
    officialUrl: officialUrl || null,
    confirmed: item.confirmed && !!officialUrl,
    checkedAt: new Date(Date.parse(item.checkedAt) || Date.now()).toISOString(),
    evidence: [
      { source: 'import', reason: { code: 'from-export' }, from: null, to: officialUrl || null },
      ...theirs,
    ],
    candidates: site && officialUrl ? [{ site, url: officialUrl, role: 'official', linkedFrom }] : [],
    changes: [],
    keys: [],
  };
  return { ...entry, keys: keysOf(entry) };
}

/** Someone else's labels and imports would read as the user's own, so they are not carried over. */
function theirEvidence(piece: unknown): Evidence[] {
  const parsed = v.safeParse(EvidenceSchema, piece);
  if (!parsed.success || ['user', 'import'].includes(parsed.output.source)) return [];
  const web = (url: string | null): string | null => (url && parseWebUrl(url) ? url : null);
  return [{ ...parsed.output, from: web(parsed.output.from), to: web(parsed.output.to) }];
}
