import * as v from 'valibot';
import { compareText } from '../../lists.ts';
import { sourceProblem } from '../../messages/english.ts';
import { replyOf, type ServiceClient } from '../client/client.ts';
import { jsonOf, SourceDown } from '../common/reply.ts';
import type { Box } from '../common/box.ts';
import { fileInMemory, readRows } from './parquet.ts';
import { download } from './remote-file.ts';

export interface Release {
  /** Such as `2026-01-21.0`. */
  id: string;
  /** Its files of places. */
  files: { url: string; box: Box }[];
}

const CatalogueSchema = v.object({
  latest: v.optional(v.string()),
  links: v.optional(v.array(v.object({ rel: v.string(), href: v.string() })), []),
});

const asset = v.nullish(v.object({ href: v.nullish(v.string()) }));

/** As JSON, or as a row of `collections.parquet`. */
const ItemSchema = v.object({
  bbox: v.union([
    v.pipe(
      v.tuple([v.number(), v.number(), v.number(), v.number()]),
      v.transform(([xmin, ymin, xmax, ymax]) => ({ xmin, ymin, xmax, ymax })),
    ),
    v.object({ xmin: v.number(), ymin: v.number(), xmax: v.number(), ymax: v.number() }),
  ]),
  assets: v.object({ aws: asset, azure: asset }),
});

const folderOf = (url: string): string => new URL(url).pathname.split('/').at(-2) ?? '';

/** Links may be relative. A catalogue on HTTPS may not lead off it. */
function linkFrom(base: string, href: string | null | undefined): string[] {
  const url = href && URL.canParse(href, base) ? new URL(href, base) : null;
  return url && ['https:', new URL(base).protocol].includes(url.protocol) ? [url.href] : [];
}

function filesOf({ bbox, assets }: v.InferOutput<typeof ItemSchema>, base: string): Release['files'] {
  const [url] = [assets.aws, assets.azure].flatMap((copy) => linkFrom(base, copy?.href));
  return url ? [{ url, box: { west: bbox.xmin, south: bbox.ymin, east: bbox.xmax, north: bbox.ymax } }] : [];
}

async function readCatalogue(
  client: ServiceClient,
  address: string,
): Promise<{ url: string; latest?: string; linked(rel: string): string[] }> {
  const answer = await download(client, address);
  const { latest, links } = jsonOf(replyOf(answer), CatalogueSchema);
  const linked = (wanted: string): string[] =>
    links.flatMap(({ rel, href }) => (rel === wanted ? linkFrom(answer.url, href) : []));
  return { url: answer.url, latest, linked };
}

/** `address` is that of `catalog.json`, or of its folder. */
export async function latestRelease(client: ServiceClient, address: string): Promise<Release> {
  const start = new URL(address);
  if (!start.pathname.endsWith('.json')) start.pathname = start.pathname.replace(/\/*$/, '/catalog.json');
  const root = await readCatalogue(client, start.href);
  const releases = root.linked('child');
  const id = root.latest ?? releases.map(folderOf).sort(compareText).at(-1);
  if (!id) throw new SourceDown(sourceProblem('noRelease'));
  const url =
    releases.find((each) => folderOf(each) === id) ??
    new URL(`${encodeURIComponent(id)}/catalog.json`, root.url).href;
  const indexed = await filesByIndex(client, url);
  const files = indexed.length > 0 ? indexed : await filesByLinks(client, url, id);
  return { id, files };
}

/** One request, where the links take one for each file. A mirror may not have it. */
async function filesByIndex(client: ServiceClient, releaseUrl: string): Promise<Release['files']> {
  const { status, url, bytes } = await download(client, new URL('collections.parquet', releaseUrl).href);
  if (status !== 200 || !bytes) return [];
  const rows = await readRows({ file: fileInMemory(bytes), columns: ['collection', 'bbox', 'assets'] }).catch(
    () => [],
  );
  return rows.flatMap((row) => {
    const item = row.collection === 'place' ? v.safeParse(ItemSchema, row) : null;
    return item?.success ? filesOf(item.output, url) : [];
  });
}

async function filesByLinks(
  client: ServiceClient,
  releaseUrl: string,
  id: string,
): Promise<Release['files']> {
  const noPlaces = new SourceDown(sourceProblem('noPlaces', { id }));
  let catalogue = await readCatalogue(client, releaseUrl).catch((error: unknown) => {
    throw error instanceof SourceDown && /\b40[34]\b/.test(error.message) ? noPlaces : error;
  });
  for (const name of ['places', 'place']) {
    const child = catalogue.linked('child').find((url) => folderOf(url) === name);
    if (!child) throw noPlaces;
    catalogue = await readCatalogue(client, child);
  }
  const items = catalogue.linked('item').map(async (address) => {
    const answer = await download(client, address);
    return filesOf(jsonOf(replyOf(answer), ItemSchema), answer.url);
  });
  const files = (await Promise.all(items)).flat();
  if (files.length === 0) throw noPlaces;
  return files;
}
