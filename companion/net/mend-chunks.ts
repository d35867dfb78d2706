const LINE_FEED = 0x0a;
const LONGEST_LINE = 16 * 1024;
const SIZE_LINE = /^([\da-f]{1,8})[ \t]*(?:;.*)?$/i;

/** Rewrites the framing of one chunked body for a strict parser. A browser takes bare line feeds, and padded sizes. */
export class ChunkMender {
  #expecting: 'size' | 'end of chunk' | 'trailer' = 'size';
  #line = '';
  #dataLeft = 0;

  /** Gives `pass` the mended pieces. False if the framing cannot be read. */
  mend(bytes: Buffer, pass: (piece: Buffer) => void): boolean {
    for (let at = 0; at < bytes.length;) {
      if (this.#dataLeft > 0) {
        const data = bytes.subarray(at, at + this.#dataLeft);
        this.#dataLeft -= data.length;
        at += data.length;
        pass(data);
        continue;
      }
      const end = bytes.indexOf(LINE_FEED, at);
      this.#line += bytes.toString('latin1', at, end < 0 ? undefined : end);
      if (end < 0) return this.#line.length <= LONGEST_LINE;
      const mended = this.#mendLine(this.#line.trimEnd());
      if (mended === null) return false;
      if (mended) pass(Buffer.from(mended, 'latin1'));
      this.#line = '';
      at = end + 1;
    }
    return true;
  }

  #mendLine(line: string): string | null {
    if (this.#expecting === 'trailer') return line === '' ? '\r\n' : '';
    if (this.#expecting === 'end of chunk') {
      this.#expecting = 'size';
      return line === '' ? '\r\n' : null;
    }
    const size = SIZE_LINE.exec(line)?.[1];
    if (!size) return null;
    this.#dataLeft = parseInt(size, 16);
    this.#expecting = this.#dataLeft > 0 ? 'end of chunk' : 'trailer';
    return `${size}\r\n`;
  }
}
