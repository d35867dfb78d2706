import type { Page } from '../protocol/page.ts';
import { NO_ATTRIBUTES, type Attributes } from './attributes.ts';
import { PageExtractor } from './extractor.ts';
import { tagOf, type Tag } from './tags.ts';
import { Tokenizer, type TokenHandler } from './tokenizer.ts';

/** Finding an end tag's element takes time with the depth, so past this the nesting starts afresh. */
const DEEPEST_NESTING = 1024;

const IMG = tagOf('img');

export function pageFromHtml(html: string, url: string): Page {
  const extractor = new PageExtractor(url);
  const nester = new Nester(extractor);
  new Tokenizer(html, nester).run();
  nester.closeDownTo(0);
  return nester.flattened ? { ...extractor.finish(), flattened: true } : extractor.finish();
}

/** Makes nested elements of the tags, however many of their ends are missing or astray. */
class Nester implements TokenHandler {
  flattened = false;
  isForeign = false;
  readonly #extractor: PageExtractor;
  readonly #open: string[] = [];
  /** For each open element, what `isForeign` was outside it. */
  readonly #wasForeign: boolean[] = [];

  constructor(extractor: PageExtractor) {
    this.#extractor = extractor;
  }

  get wantsText(): boolean {
    return !this.#extractor.ignoresContent;
  }

  text(text: string): void {
    this.#extractor.text(text);
  }

  start(tag: Tag, attributes: Attributes, isSelfClosing: boolean): void {
    const { name, ends, isVoid, holdsForeign } = tag.name === 'image' && !this.isForeign ? IMG : tag;
    const open = this.#open;
    if (name === 'form' && open.includes(name)) return;
    while (ends.length > 0 && ends.includes(open.at(-1) ?? '')) this.closeDownTo(open.length - 1);
    if (open.length >= DEEPEST_NESTING) {
      this.flattened = true;
      this.closeDownTo(0);
    }
    this.#extractor.open(name, attributes);
    if (isVoid) return this.#extractor.close(name);
    open.push(name);
    this.#wasForeign.push(this.isForeign);
    this.isForeign = holdsForeign ?? this.isForeign;
    if (isSelfClosing && this.isForeign) this.closeDownTo(open.length - 1);
  }

  end(tag: Tag): void {
    if (tag.name === 'image' && !this.isForeign) return;
    let depth = this.#open.length - 1;
    while (depth >= 0 && this.#open[depth] !== tag.name) depth--;
    if (depth >= 0) return this.closeDownTo(depth);
    // Browsers take these two, when nothing is open for them, as empty elements.
    if (tag.name === 'p' || tag.name === 'br') this.start(tag, NO_ATTRIBUTES, false);
    if (tag.name === 'p') this.end(tag);
  }

  closeDownTo(depth: number): void {
    while (this.#open.length > depth) {
      this.isForeign = this.#wasForeign.pop() ?? false;
      this.#extractor.close(this.#open.pop() ?? '');
    }
  }
}
