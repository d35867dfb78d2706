import { compress, init } from '@bokuweb/zstd-wasm';
import { overtureRelease, placesFile, pointAt, sendBytes } from '../../companion/demo/overture.ts';
import type { PlaceRow, PlacesFile } from '../../companion/demo/overture.ts';
import type { SourceCache } from '../../core/sources/client/client.ts';
import type { Handler } from './web.ts';

await init();

/** As Overture's own files are compressed. */
export const ZSTD = {
  codec: 'ZSTD',
  compressors: { ZSTD: (bytes: Uint8Array) => compress(bytes, 3) },
} as const;

/** A hotel in the new taxonomy. `more` replaces its columns, and one that is undefined is left out. */
export function placeRow(
  name: string,
  lat: number,
  lon: number,
  more: Record<string, unknown> = {},
): PlaceRow {
  const columns = {
    id: name,
    bbox: pointAt(lat, lon),
    names: { primary: name },
    taxonomy: { primary: 'hotel', hierarchy: ['lodging', 'hotel'] },
    confidence: 0.9,
    ...more,
  };
  return Object.fromEntries(Object.entries(columns).filter(([, value]) => value !== undefined)) as PlaceRow;
}

export const zstdFile = (rows: PlaceRow[], rowGroupSize = 1000): PlacesFile =>
  placesFile(rows, { ...ZSTD, rowGroupSize });

export interface OvertureServer {
  /** For `serveWeb`. The catalogue is at `/catalog.json`. */
  handler: Handler;
  /** By path, without the first slash. */
  paths: Map<string, Uint8Array>;
  /** Replaces the release, whose files are then gone. */
  publish(release: string, files: PlacesFile[]): void;
  ignoresRange: boolean;
  /** So many of the next ranges break off half way. */
  cuts: number;
  delayMs: number;
  bytesSent: number;
}

/** Overture's catalogue and files. A test changes its fields while it runs. */
export function overture(files: PlacesFile[], release = '2026-01-21.0'): OvertureServer {
  const server: OvertureServer = {
    paths: overtureRelease(release, files),
    publish: (...next) => void (server.paths = overtureRelease(...next)),
    ignoresRange: false,
    cuts: 0,
    delayMs: 0,
    bytesSent: 0,
    async handler({ path, headers }, response) {
      if (server.delayMs) await new Promise((resolve) => setTimeout(resolve, server.delayMs));
      const bytes = server.paths.get(path.slice(1));
      if (!bytes) return undefined;
      if (headers.range && server.cuts > 0) {
        server.cuts -= 1;
        response
          .writeHead(206, { 'content-length': 100 })
          .write(bytes.subarray(0, 50), () => response.destroy());
      } else server.bytesSent += sendBytes(bytes, { headers: server.ignoresRange ? {} : headers }, response);
      return undefined;
    },
  };
  return server;
}

export function memoryCache(): SourceCache {
  const kept = new Map<string, { text: string; until: number }>();
  return {
    get: async (key) => ((kept.get(key)?.until ?? 0) > Date.now() ? kept.get(key)?.text : undefined),
    set: async (key, text, keepMs) => void kept.set(key, { text, until: Date.now() + keepMs }),
  };
}
