import { createRequire } from 'node:module';
import type { CookieJar } from 'tough-cookie';
import type { HeaderMap } from './headers.ts';

/** Keeps the cookies that redirects set, in memory: some sites show no page until theirs comes back. */
export class RedirectCookies {
  #jar?: CookieJar;

  keep(url: string, headers: HeaderMap): void {
    for (const cookie of headers['set-cookie']?.split('\n') ?? []) {
      this.#jar ??= createJar();
      this.#jar.setCookieSync(cookie, url, { ignoreError: true });
    }
  }

  headersFor(url: string): HeaderMap {
    const cookie = this.#jar?.getCookieStringSync(url);
    return cookie ? { cookie } : {};
  }
}

/** Loaded at the first cookie, because most runs meet none. */
function createJar(): CookieJar {
  const { CookieJar } = createRequire(import.meta.url)('tough-cookie') as typeof import('tough-cookie');
  return new CookieJar(undefined, { looseMode: true, rejectPublicSuffixes: false });
}
