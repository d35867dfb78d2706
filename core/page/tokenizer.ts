import { decodeHTML, decodeHTMLAttribute } from 'entities/decode';
import { NO_ATTRIBUTES, noAttributes, setterOf, type Attributes } from './attributes.ts';
import { nameTable } from './name-table.ts';
import { tagOf, type Tag } from './tags.ts';

export interface TokenHandler {
  /** Inside SVG or MathML, where no element's content is plain text. */
  readonly isForeign: boolean;
  readonly wantsText: boolean;
  text(text: string): void;
  start(tag: Tag, attributes: Attributes, isSelfClosing: boolean): void;
  end(tag: Tag): void;
}

const [BANG, QUOTE, APOSTROPHE, SLASH, EQUALS, GREATER, QUESTION] = [33, 34, 39, 47, 61, 62, 63];

const isSpace = (code: number): boolean =>
  code <= 32 && (code === 32 || code === 10 || code === 9 || code === 13 || code === 12);
const isLetter = (code: number): boolean => (code | 32) >= 97 && (code | 32) <= 122;
const endsName = (code: number): boolean => code === GREATER || code === SLASH || isSpace(code);

const COMMENT_END = /--!?>/g;

const setterAt = nameTable(setterOf);
const tagAt = nameTable(tagOf);

/**
 * Splits markup as htmlparser2 does, and a test holds the two equal. That one steps through every character and
 * decodes every value, which was a fifth of a crawl's work on a page. This one jumps over what is not read.
 */
export class Tokenizer {
  readonly #html: string;
  readonly #handler: TokenHandler;

  constructor(html: string, handler: TokenHandler) {
    this.#html = html;
    this.#handler = handler;
  }

  run(): void {
    const html = this.#html;
    let textFrom = 0;
    for (let at = html.indexOf('<'); at >= 0 && at + 1 < html.length; at = html.indexOf('<', at)) {
      const next = html.charCodeAt(at + 1);
      if (isLetter(next) || next === SLASH || next === BANG || next === QUESTION) {
        this.#text(textFrom, at, true);
        if (isLetter(next)) at = this.#startTag(at + 1);
        else at = next === SLASH ? this.#endTag(at + 2) : this.#declaration(at + 1);
        textFrom = at;
      } else at++;
    }
    this.#text(textFrom, html.length, true);
  }

  #text(from: number, to: number, hasEntities: boolean): void {
    if (from >= to || !this.#handler.wantsText) return;
    const text = this.#html.slice(from, to);
    this.#handler.text(hasEntities && text.includes('&') ? decodeHTML(text) : text);
  }

  // Each of the following is told where its part begins, and returns where the rest does.

  #after(mark: string, from: number): number {
    const at = this.#html.indexOf(mark, from);
    return at < 0 ? this.#html.length : at + mark.length;
  }

  #afterName(from: number): number {
    const html = this.#html;
    let at = from;
    while (at < html.length && !endsName(html.charCodeAt(at))) at++;
    return at;
  }

  #afterSpaces(from: number): number {
    const html = this.#html;
    let at = from;
    while (at < html.length && isSpace(html.charCodeAt(at))) at++;
    return at;
  }

  /** A tag that the end of the markup cuts off is dropped. */
  #startTag(from: number): number {
    const html = this.#html;
    let at = this.#afterName(from);
    const tag = tagAt(html, from, at);
    let attributes = NO_ATTRIBUTES;
    let isSelfClosing = false;
    while ((at = this.#afterSpaces(at)) < html.length) {
      const code = html.charCodeAt(at);
      if (code === GREATER) {
        const isPlain = !this.#handler.isForeign;
        this.#handler.start(tag, attributes, isSelfClosing);
        return tag.textEnd && isPlain ? this.#plainText(at + 1, tag.textEnd, tag.hasEntities) : at + 1;
      }
      isSelfClosing = code === SLASH;
      if (isSelfClosing) at++;
      else
        at = this.#attribute(at, attributes === NO_ATTRIBUTES ? (attributes = noAttributes()) : attributes);
    }
    return at;
  }

  #attribute(from: number, attributes: Attributes): number {
    const html = this.#html;
    let at = from + 1;
    for (let code; at < html.length && (code = html.charCodeAt(at)) !== EQUALS && !endsName(code);) at++;
    const set = setterAt(html, from, at);
    let start = (at = this.#afterSpaces(at));
    let end = start;
    if (at < html.length && html.charCodeAt(at) === EQUALS) {
      start = this.#afterSpaces(at + 1);
      const first = start < html.length ? html.charCodeAt(start) : GREATER;
      if (first === QUOTE || first === APOSTROPHE) {
        at = this.#after(first === QUOTE ? '"' : "'", ++start);
        end = at - 1;
      } else at = end = this.#afterBareValue(start);
    }
    if (set) {
      const value = html.slice(start, end);
      set(attributes, value.includes('&') ? decodeHTMLAttribute(value) : value);
    }
    return at;
  }

  #afterBareValue(from: number): number {
    const html = this.#html;
    let at = from;
    for (let code; at < html.length && (code = html.charCodeAt(at)) !== GREATER && !isSpace(code);) at++;
    return at;
  }

  #plainText(from: number, textEnd: RegExp, hasEntities: boolean): number {
    textEnd.lastIndex = from;
    const end = textEnd.exec(this.#html)?.index ?? this.#html.length;
    this.#text(from, end, hasEntities);
    return end;
  }

  #endTag(from: number): number {
    const html = this.#html;
    const at = from < html.length && isLetter(html.charCodeAt(from)) ? this.#afterName(from) : from;
    if (at === html.length) return at;
    if (at > from) this.#handler.end(tagAt(html, from, at));
    return html.charCodeAt(at) === GREATER ? at + 1 : this.#after('>', at);
  }

  /** A comment, a doctype, CDATA or `<?…>`. */
  #declaration(from: number): number {
    const html = this.#html;
    if (html.startsWith('![CDATA[', from)) {
      const end = html.indexOf(']]>', from);
      if (this.#handler.isForeign) this.#text(from + 8, end, false);
      return end < 0 ? html.length : end + 3;
    }
    const isEmptyComment = html.startsWith('!-->', from) || html.startsWith('!--->', from);
    if (isEmptyComment || !html.startsWith('!--', from)) return this.#after('>', from);
    COMMENT_END.lastIndex = from + 3;
    return COMMENT_END.test(html) ? COMMENT_END.lastIndex : html.length;
  }
}
