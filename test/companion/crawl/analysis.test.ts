import { expect, test } from 'vitest';
import { createAnalyser } from '../../../companion/crawl/visits/analysis.ts';
import { lodgingProfile } from '../../../core/profiles/profiles.ts';
import { starterModel } from '../../../core/verdict/page/lodging-model.ts';

const html = '<a href="/a">Rooms</a><a href="/a">More</a><iframe src="/a"></iframe><a href="/b">Map</a>';

test.each([
  ['none', ['anchor /a', 'iframe /a', 'anchor /b']],
  ['clues', ['anchor /a', 'anchor /a', 'iframe /a', 'anchor /b']],
] as const)(
  'a second anchor for an address is kept only for its clues (%s)',
  async (linkDetail, expected) => {
    const setup = { profile: lodgingProfile, country: null, lodgingModel: starterModel, topic: null };
    const read = await createAnalyser({ ...setup, linkDetail });
    const { links } = await read({ url: 'http://a.example/', headers: {}, body: Buffer.from(html) });
    expect(links.map(({ kind, url }) => `${kind} ${new URL(url).pathname}`)).toEqual(expected);
  },
);
