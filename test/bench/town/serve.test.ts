import { ProxyAgent, request } from 'undici';
import { expect, onTestFinished, test } from 'vitest';
import { generateTown } from '../../../bench/town/generate.ts';
import { SEARCH_URL, serveTown } from '../../../bench/town/serve.ts';
import { has } from '../../../bench/town/truth.ts';

test.each(['JP', 'TR'] as const)(
  'in %s, a search for its number finds a site that nobody links to',
  async (country) => {
    const town = generateTown(3, country, 700);
    const web = await serveTown(town);
    onTestFinished(web.close);
    const dispatcher = new ProxyAgent(web.origin);
    const { home, phones, core } = town.businesses.find((business) => has(business, 'unlinked'))!;
    const found = await request(`${SEARCH_URL}/search?format=json&q=${phones[0]}`, { dispatcher });
    const { results } = (await found.body.json()) as { results: { url: string }[] };
    expect(results.map(({ url }) => url)).toContain(home);
    const page = await request(home!, { dispatcher });
    expect(new TextDecoder(town.pages.get(home!)!.encoding).decode(await page.body.arrayBuffer())).toContain(
      core,
    );
  },
);
