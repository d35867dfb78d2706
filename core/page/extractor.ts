import type { Furniture, Page, PageLink, PagePosition } from '../protocol/page.ts';
import { NO_ATTRIBUTES, type Attributes } from './attributes.ts';
import { emptyPage } from './empty.ts';
import * as markup from './markup.ts';
import { positionInElement, positionsInScript } from './positions.ts';
import { languageLinks, resolveLinks } from './resolve-links.ts';
import { flattenStructured, parseJsonLd } from './structured.ts';
import { cleanUrl, parseWebUrl } from './url.ts';

/** Stands for a cell border until the line's white space has been collapsed. */
const CELL = '\u001f';
const SPACED_CELL = new RegExp(` ?${CELL} ?`, 'g');
const LONGEST_CAPTURE = 2000;
const LONGEST_CARD = 30;
const LONGEST_LOGO = 80;
/** Logos further down are those of partners and awards. */
const LAST_LOGO_LINE = 40;
const MOST_POSITIONS = 100;

/** Most text has only single spaces, which this leaves alone. */
const tidy = (text: string): string => text && text.trim().replace(/\s{2,}|[^\S ]/g, ' ');

/** The text inside one element, and the line on which it starts. */
interface Capture {
  text: string;
  line: number | null;
}

type MicrodataItem = Record<string, unknown>;

/** Builds a `Page` from open, text and close events, whether a parser or a DOM walk sends them. */
export class PageExtractor {
  readonly #page: Page;
  /** For each open element, what to do when it closes. */
  readonly #open: ((() => void)[] | null)[] = [];
  readonly #captures: Capture[] = [];
  readonly #links: PageLink[] = [];
  readonly #alternates: string[] = [];
  readonly #structured: unknown[] = [];
  readonly #microdata: MicrodataItem[] = [];
  readonly #positions: PagePosition[] = [];
  #base: string | undefined;
  #line = '';
  #region: PageLink['region'] = 'main';
  #form: Page['forms'][number] | null = null;
  #articleDepth = 0;
  #preDepth = 0;
  #afterAnchor = false;
  /** Set inside an element whose content is not page text. */
  #unread: { depth: number; text: string | null } | null = null;

  constructor(url: string) {
    this.#page = emptyPage(url);
  }

  /** Whether a walker may skip all that is inside the element just opened. */
  get ignoresContent(): boolean {
    return this.#unread?.text === null;
  }

  open(tag: string, attributes: Attributes): void {
    this.#open.push(null);
    if (this.#unread) return;
    const traits = markup.traitsOf(tag);
    if (traits.isBlock) this.#openBlock(tag, traits, attributes);
    else if (traits.isTelling) this.#openInline(tag, attributes);
    else if (traits.isField && attributes.name) this.#form?.fields.push(attributes.name);
    if (traits.isCounted) this.#page.tagCounts[tag] = (this.#page.tagCounts[tag] ?? 0) + 1;
    if (attributes !== NO_ATTRIBUTES) this.#readAttributes(tag, attributes);
    if (traits.isUnread) this.#openUnread(tag, attributes);
  }

  text(text: string): void {
    if (this.#unread) {
      if (this.#unread.text !== null) this.#unread.text += text;
    } else if (this.#preDepth > 0) {
      text.split('\n').forEach((row, at) => {
        if (at > 0) this.#endLine();
        this.#append(row);
      });
    } else {
      this.#append(text);
    }
  }

  close(tag: string): void {
    const actions = this.#open.pop();
    if (this.#unread && this.#open.length >= this.#unread.depth) return;
    if (markup.traitsOf(tag).isBlock) this.#endLine();
    while (actions?.length) actions.pop()?.();
  }

  finish(): Page {
    while (this.#open.length > 0) this.close('');
    this.#endLine();
    const page = this.#page;
    const base = (this.#base && parseWebUrl(this.#base, page.url)?.href) || page.url;
    resolveLinks(this.#links, base, page);
    page.links.push(...languageLinks(this.#alternates, base));
    page.canonical &&= cleanUrl(page.canonical, base);
    for (const form of page.forms) form.action &&= cleanUrl(form.action, base) ?? '';
    page.structured = flattenStructured(this.#structured);
    if (this.#positions.length > 0) page.positions = this.#positions;
    return page;
  }

  #readAttributes(tag: string, attributes: Attributes): void {
    if (attributes.itemprop !== undefined || attributes.itemscope !== undefined)
      this.#openMicrodata(attributes);
    const { logo, lines } = this.#page;
    if (!logo && lines.length < LAST_LOGO_LINE && markup.isLogo(attributes)) this.#openLogo(tag, attributes);
    const position = positionInElement(tag, attributes);
    if (position) {
      const name = attributes['data-name'] ?? attributes['data-title'] ?? '';
      this.#addPositions([{ ...position, line: lines.length, name: name.slice(0, 80) }]);
    }
  }

  #addPositions(positions: Iterable<PagePosition>): void {
    for (const position of positions) {
      if (this.#positions.length >= MOST_POSITIONS) return;
      this.#positions.push(position);
    }
  }

  #onClose(action: () => void): void {
    const depth = this.#open.length - 1;
    const actions = this.#open[depth];
    if (actions) actions.push(action);
    else this.#open[depth] = [action];
  }

  #append(text: string): void {
    // Most text is the indentation between tags, with which no line need start.
    const isBlank = text.trimStart() === '';
    if (!isBlank) this.#line += text;
    else if (this.#line !== '' && text !== '') this.#line += ' ';
    this.#afterAnchor = false;
    this.#feedCaptures(text, isBlank);
  }

  #feedCaptures(text: string, isBlank: boolean): void {
    const captures = this.#captures;
    // Only the innermost few, or unclosed tags would make this quadratic.
    for (let at = Math.max(0, captures.length - 6); at < captures.length; at++) {
      const capture = captures[at] as Capture;
      if (capture.text.length < LONGEST_CAPTURE) capture.text += text;
      if (!isBlank) capture.line ??= this.#page.lines.length;
    }
  }

  #capture(done: (text: string, line: number) => void): void {
    const capture: Capture = { text: '', line: null };
    const openedAt = this.#page.lines.length;
    this.#captures.push(capture);
    this.#onClose(() => {
      this.#captures.pop();
      done(tidy(capture.text).slice(0, 300), capture.line ?? openedAt);
    });
  }

  #endLine(): void {
    this.#feedCaptures(' ', true);
    if (this.#line === '') return;
    let line = tidy(this.#line);
    if (line.includes(CELL)) line = line.replace(SPACED_CELL, '\t').trim();
    this.#line = '';
    if (line === '') return;
    if (this.#region === 'footer') this.#page.footerLines.push(this.#page.lines.length);
    this.#page.lines.push(line);
  }

  #openBlock(tag: string, traits: markup.Traits, attributes: Attributes): void {
    this.#endLine();
    const part = markup.partOf(tag, attributes, this.#articleDepth > 0);
    if (part) this.#openPart(part);
    if (traits.isItem || traits.mayBeCard) this.#openItem(tag, traits, attributes.class ?? '');
    if (tag === 'article' || tag === 'blockquote') {
      this.#articleDepth += 1;
      this.#onClose(() => (this.#articleDepth -= 1));
    } else if (tag === 'pre') {
      this.#preDepth += 1;
      this.#onClose(() => (this.#preDepth -= 1));
    } else if (tag === 'form') {
      this.#form = { action: attributes.action ?? '', fields: [] };
      this.#page.forms.push(this.#form);
      this.#onClose(() => (this.#form = null));
    } else if (traits.isHeading) {
      this.#capture((text, line) => text && this.#page.headings.push({ level: Number(tag[1]), text, line }));
    }
  }

  #openPart(kind: 'footer' | Furniture['kind']): void {
    const page = this.#page;
    const [from, outerRegion] = [page.lines.length, this.#region];
    if (kind === 'footer') this.#region = 'footer';
    else if (kind === 'menu' && outerRegion === 'main') this.#region = 'nav';
    this.#onClose(() => {
      this.#region = outerRegion;
      const to = page.lines.length;
      if (kind !== 'footer' && to > from) (page.furniture ??= []).push({ kind, from, to });
    });
  }

  #openLogo(tag: string, { alt = '' }: Attributes): void {
    const keep = (text: string): void => {
      if (text && text.length <= LONGEST_LOGO) this.#page.logo ??= text;
    };
    if (tag === 'img') keep(tidy(alt));
    else this.#capture(keep);
  }

  #openItem(tag: string, { isItem }: markup.Traits, classes: string): void {
    const { lines, headings, items } = this.#page;
    const from = lines.length;
    const headingsBefore = headings.length;
    this.#onClose(() => {
      const to = lines.length;
      if (to === from || (items.at(-1)?.from === from && items.at(-1)?.to === to)) return;
      const isCard = (): boolean =>
        to - from <= LONGEST_CARD &&
        (tag === 'dl' ||
          (headings.length - headingsBefore === 1 && to - from > 1) ||
          markup.CARD_NAME.test(classes));
      if (isItem || isCard()) items.push({ from, to });
    });
  }

  #openInline(tag: string, attributes: Attributes): void {
    if (markup.isFaxIcon(tag, attributes)) this.#append(' FAX ');
    switch (tag) {
      case 'a':
        return this.#openAnchor(attributes);
      case 'td':
      case 'th':
        this.#line += CELL;
        return this.#feedCaptures(' ', true);
      case 'img':
        return this.#readAlt(tidy(attributes.alt ?? ''));
      case 'area':
        this.#addLink('anchor', attributes.href, attributes, attributes.alt);
        return;
      case 'frame':
      case 'iframe':
        this.#addLink(tag, attributes.src, attributes, attributes.title);
        return;
      case 'meta':
        return this.#readMeta(attributes);
      case 'link':
        if (attributes.rel?.toLowerCase() === 'canonical') this.#page.canonical ??= attributes.href || null;
        else if (attributes.hreflang) this.#alternates.push(attributes.href ?? '');
        return;
      case 'base':
        this.#base ??= attributes.href;
        return;
      case 'html':
        this.#page.lang ||= (attributes.lang ?? attributes['xml:lang'] ?? '').trim();
    }
  }

  #addLink(kind: PageLink['kind'], href: string | undefined, attributes: Attributes, text = ''): PageLink {
    const written = attributes.rel?.toLowerCase() ?? '';
    const rel = (attributes.hreflang ? `${written} alternate` : written).trim();
    const link = {
      url: href ?? '',
      text: tidy(text),
      kind,
      rel,
      region: this.#region,
      line: this.#page.lines.length,
    };
    this.#links.push(link);
    return link;
  }

  #openAnchor(attributes: Attributes): void {
    if (attributes.href === undefined) return;
    // `<a>Home</a><a>Rooms</a>` is two words, which CSS sets apart.
    if (this.#afterAnchor) this.#append(' ');
    const link = this.#addLink('anchor', attributes.href, attributes);
    this.#capture((text, line) => {
      link.text = text || tidy(attributes['aria-label'] ?? attributes.title ?? '');
      link.line = line;
      this.#afterAnchor = true;
    });
  }

  #readAlt(alt: string): void {
    if (alt === '') return;
    this.#page.imageAlts.push(alt);
    for (const capture of this.#captures.slice(-2)) if (capture.line === null) capture.text += ` ${alt} `;
  }

  #readMeta(attributes: Attributes): void {
    const name = (attributes.name ?? attributes.property ?? attributes['http-equiv'])?.trim().toLowerCase();
    const content = tidy(attributes.content ?? '').slice(0, LONGEST_CAPTURE);
    if (!name || !content) return;
    const { meta } = this.#page;
    if (!Object.hasOwn(meta, name)) meta[name] = content;
    // Of several robots tags the strictest holds, so none may be lost.
    else if (name === 'robots' || name === 'noren') meta[name] += `, ${content}`;
    if (name === 'refresh') this.#addLink('refresh', markup.refreshTarget(content), NO_ATTRIBUTES);
  }

  #openMicrodata(attributes: Attributes): void {
    const parent = this.#microdata.at(-1);
    const property = attributes.itemprop?.trim().split(/\s+/)[0];
    const setOnParent = (value: unknown): void => {
      if (parent && property && !(property in parent)) parent[property] = value;
    };
    if (attributes.itemscope !== undefined) {
      const item: MicrodataItem = { '@type': attributes.itemtype };
      if (parent && property && !(property in parent)) setOnParent(item);
      else this.#structured.push(item);
      this.#microdata.push(item);
      this.#onClose(() => this.#microdata.pop());
    } else if (attributes.content !== undefined) {
      setOnParent(attributes.content);
    } else if (property === 'url' && attributes.href !== undefined) {
      setOnParent(attributes.href);
    } else if (parent) {
      this.#capture((text) => text && setOnParent(text));
    }
  }

  #openUnread(tag: string, attributes: Attributes): void {
    const unread = { depth: this.#open.length, text: tag === 'script' || tag === 'title' ? '' : null };
    this.#unread = unread;
    this.#onClose(() => {
      this.#unread = null;
      if (!unread.text) return;
      if (tag === 'title') this.#page.title ||= tidy(unread.text).slice(0, 500);
      else if (/ld\+json/i.test(attributes.type ?? '')) this.#structured.push(parseJsonLd(unread.text));
      else this.#addPositions(positionsInScript(unread.text));
    });
  }
}
