import { decodeHTML, decodeHTMLAttribute } from 'entities/decode';
import { Tokenizer, type TokenizerCallbacks } from 'htmlparser2';
import type { Page } from '../protocol/page.ts';
import { NO_ATTRIBUTES, noAttributes, setterOf, type Attributes, type SetAttribute } from './attributes.ts';
import { PageExtractor } from './extractor.ts';
import { nameTable } from './name-table.ts';
import { tagOf, type Tag } from './nesting.ts';

/** Finding an end tag's element takes time with the depth, so past this the nesting starts afresh. */
const DEEPEST_NESTING = 1024;

const setterAt = nameTable(setterOf);
const tagAt = nameTable(tagOf);
const IMG = tagOf('img');

export function pageFromHtml(html: string, url: string): Page {
  const extractor = new PageExtractor(url);
  const feeder = new TokenFeeder(html, extractor);
  // Without entities to look for, the tokenizer skips through text and values.
  const tokenizer = new Tokenizer({ decodeEntities: false }, feeder);
  tokenizer.write(html);
  tokenizer.end();
  return feeder.flattened ? { ...extractor.finish(), flattened: true } : extractor.finish();
}

/**
 * Nests the tokens as htmlparser2's `Parser` does, and a test holds the two equal. That one makes a string of
 * every name and value and decodes them all, which takes twice as long as finding them.
 */
class TokenFeeder implements TokenizerCallbacks {
  flattened = false;
  readonly #html: string;
  readonly #extractor: PageExtractor;
  readonly #open: string[] = [];
  /** For each open element, whether its content is SVG or MathML. */
  readonly #foreign: boolean[] = [];
  #tag = IMG;
  #attributes: Attributes | null = null;
  #setAttribute: SetAttribute | null = null;
  #value = '';
  #inRawText = false;

  constructor(html: string, extractor: PageExtractor) {
    this.#html = html;
    this.#extractor = extractor;
  }

  isInForeignContext(): boolean {
    return this.#foreign.at(-1) ?? false;
  }

  ontext(start: number, end: number): void {
    // A tag that the end of the markup cuts off is reported as text that starts at -1.
    if (this.#extractor.ignoresContent || start < 0) return;
    const text = this.#html.slice(start, end);
    this.#extractor.text(this.#inRawText || !text.includes('&') ? text : decodeHTML(text));
  }

  oncdata(start: number, end: number, endOffset: number): void {
    if (this.isInForeignContext()) this.#extractor.text(this.#html.slice(start, end - endOffset));
  }

  onopentagname(start: number, end: number): void {
    this.#tag = this.#tagAt(start, end);
    this.#attributes = null;
  }

  onattribname(start: number, end: number): void {
    this.#setAttribute = setterAt(this.#html, start, end);
    this.#value = '';
  }

  onattribdata(start: number, end: number): void {
    if (this.#setAttribute) this.#value += this.#html.slice(start, end);
  }

  onattribend(): void {
    if (!this.#setAttribute) return;
    const value = this.#value.includes('&') ? decodeHTMLAttribute(this.#value) : this.#value;
    this.#setAttribute((this.#attributes ??= noAttributes()), value);
  }

  onopentagend(): void {
    this.#start(this.#tag, this.#attributes ?? NO_ATTRIBUTES);
  }

  onselfclosingtag(): void {
    const isOpen = this.#start(this.#tag, this.#attributes ?? NO_ATTRIBUTES);
    if (isOpen && this.isInForeignContext()) this.#closeDownTo(this.#open.length - 1);
  }

  onclosetag(start: number, end: number): void {
    const tag = this.#tagAt(start, end);
    const depth = this.#open.lastIndexOf(tag.name);
    this.#inRawText = false;
    if (depth >= 0) return this.#closeDownTo(depth);
    // Browsers take these two, when nothing is open for them, as empty elements.
    if (tag.name !== 'p' && tag.name !== 'br') return;
    if (this.#start(tag, NO_ATTRIBUTES)) this.#closeDownTo(this.#open.length - 1);
  }

  onend(): void {
    this.#closeDownTo(0);
  }

  onattribentity(): void {}
  ontextentity(): void {}
  oncomment(): void {}
  ondeclaration(): void {}
  onprocessinginstruction(): void {}

  #tagAt(start: number, end: number): Tag {
    const tag = tagAt(this.#html, start, end);
    return tag.name === 'image' && !this.isInForeignContext() ? IMG : tag;
  }

  /** Returns whether the element is left open. */
  #start({ name, ends, isVoid, isRaw, holdsForeign }: Tag, attributes: Attributes): boolean {
    const open = this.#open;
    if (name === 'form' && open.includes(name)) return false;
    this.#inRawText = isRaw && !this.isInForeignContext();
    while (ends.length > 0 && ends.includes(open.at(-1) ?? '')) this.#closeDownTo(open.length - 1);
    if (open.length >= DEEPEST_NESTING) {
      this.flattened = true;
      this.#closeDownTo(0);
    }
    this.#extractor.open(name, attributes);
    if (isVoid) this.#extractor.close(name);
    else {
      this.#foreign.push(holdsForeign ?? this.isInForeignContext());
      open.push(name);
    }
    return !isVoid;
  }

  #closeDownTo(depth: number): void {
    while (this.#open.length > depth) {
      this.#foreign.pop();
      this.#extractor.close(this.#open.pop() ?? '');
    }
  }
}
