import { expect, it } from 'vitest';
import type { Candidate, Evidence } from '../../../core/protocol/establishment.ts';
import { evidenceGraph } from '../../../extension/dashboard/directory/evidence-graph.ts';

const home = (site: string) => `http://${site}/`;
const candidate = (site: string, role: Candidate['role'], linkers: string[]): Candidate => ({
  site,
  url: home(site),
  role,
  linkedFrom: linkers.map(home),
});
const said = (source: Evidence['source'], code: string, from: string | null, to: string): Evidence => ({
  source,
  reason: { code },
  from,
  to,
});

it('puts the official site first, and draws a site that links to two candidates once', () => {
  const { candidates, voices } = evidenceGraph({
    candidates: [
      candidate('copy.example', 'copy', ['blog.example']),
      candidate('inn.example', 'official', ['blog.example', 'board.example']),
    ],
    evidence: [
      said('openstreetmap', 'named-by-openstreetmap', null, 'https://inn.example/en/'),
      said('web', 'linked-by-ring', home('farm.example'), home('copy.example')),
      said('web', 'own-word', home('inn.example'), home('inn.example')),
      said('user', 'corrected', null, 'javascript:void(0)'),
    ],
  });
  expect(candidates.map(({ site }) => site)).toEqual(['inn.example', 'copy.example']);
  expect(voices).toMatchObject([
    { kind: 'record', source: 'openstreetmap', targets: [0] },
    { kind: 'site', site: 'board.example', targets: [0] },
    { kind: 'site', site: 'blog.example', targets: [0, 1] },
    { kind: 'ring', site: 'farm.example', targets: [1] },
  ]);
});

it('sums up the linking sites that do not fit', () => {
  const linkers = Array.from({ length: 20 }, (_, at) => `site-${at}.example`);
  const { voices } = evidenceGraph({
    candidates: [candidate('inn.example', 'official', linkers)],
    evidence: [],
  });
  expect(voices).toHaveLength(7);
  expect(voices.at(-1)).toEqual({ kind: 'more', count: 14, targets: [0] });
});

it("draws one box for a portal's pages, with all that point at any of them", () => {
  const pages = Array.from({ length: 12 }, (_, at) =>
    candidate(`portal.example/hotel/${at}`, 'third-party', at > 9 ? ['blog.example'] : []),
  );
  const { candidates, voices } = evidenceGraph({
    candidates: [...pages, candidate('inn.example', 'official', [])],
    evidence: [said('openstreetmap', 'named-by-openstreetmap', null, pages[5]!.url)],
  });
  expect(candidates.map(({ site, pages }) => [site, pages.length])).toEqual([
    ['inn.example', 1],
    ['portal.example', 12],
  ]);
  expect(voices).toMatchObject([
    { source: 'openstreetmap', targets: [1] },
    { site: 'blog.example', targets: [1] },
  ]);
});
