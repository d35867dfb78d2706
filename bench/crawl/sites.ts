import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { seededRandom } from '../../core/random.ts';
import type { Served } from './serve.ts';

const SYLLABLES = 'ka ki ku ko sa su se so ta te to na ni no ha hi ma mi mo ya yu ra ri ro wa'.split(' ');
const TOWNS = ['北海道虻田郡倶知安町', '長野県北安曇郡白馬村', '群馬県吾妻郡草津町', '大分県由布市湯布院町'];

interface Inn {
  name: string;
  phone: string;
  address: string;
  story: string;
}

function inventInns(count: number): Map<string, Inn> {
  const random = seededRandom(1);
  const word = (length: number): string =>
    Array.from({ length }, () => SYLLABLES[Math.floor(random() * SYLLABLES.length)]).join('');
  const sentence = (): string => `<p>Our rooms look out on ${word(4)} and ${word(5)}, with breakfast.</p>`;
  const inns = new Map<string, Inn>();
  while (inns.size < count) {
    const [label, number] = [word(5), inns.size];
    inns.set(`hotel-${label}.example`, {
      name: `Hotel ${label[0]?.toUpperCase()}${label.slice(1)}`,
      phone: `0136-${22 + Math.floor(number / 10_000)}-${String(number % 10_000).padStart(4, '0')}`,
      address: `${TOWNS[number % TOWNS.length]}本町${1 + Math.floor(number / 100)}-${1 + (number % 100)}`,
      story: Array.from({ length: 30 }, sentence).join(''),
    });
  }
  return inns;
}

const homePage = ({ name, phone, address, story }: Inn): string =>
  `<!doctype html><meta charset="utf-8"><title>${name}</title><h1>${name}</h1>
  <nav><a href="/">Home</a> <a href="/#rooms">Rooms</a> <a href="/#book">Reservations</a></nav>${story}
  <p>Check-in 15:00, check-out 10:00.</p><footer><p>${address}</p><p>TEL ${phone}</p><p>© ${name}</p></footer>`;

/** Invented inns of one page, each on its own domain behind a loopback proxy, and a CSV that lists them. */
export async function serveSites(
  count: number,
): Promise<Omit<Served, 'seed' | 'bytes'> & { register: string }> {
  const inns = inventInns(count);
  const times: number[] = [];
  const server = createServer(({ url = '' }, response) => {
    const { host, pathname } = new URL(url);
    const inn = pathname === '/' ? inns.get(host) : undefined;
    if (!inn) return void response.writeHead(404).end();
    times.push(performance.now());
    response.writeHead(200, { 'content-type': 'text/html' }).end(homePage(inn));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const proxy = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const rows = [...inns].map(([host, inn]) => [inn.name, inn.phone, inn.address, `http://${host}/`].join());
  return {
    register: ['name,phone,address,website', ...rows].join('\n'),
    times,
    env: { http_proxy: proxy, https_proxy: proxy, no_proxy: '' },
    reset: () => void times.splice(0),
    close: () => server.close().closeAllConnections(),
  };
}
