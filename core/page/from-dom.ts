import type { Page } from '../protocol/page.ts';
import { NO_ATTRIBUTES, noAttributes, setterOf, type Attributes } from './attributes.ts';
import { PageExtractor } from './extractor.ts';

/** The parts of the DOM that the walk reads. A browser and linkedom both have them. */
export interface DomNode {
  nodeType: number;
  nodeValue: string | null;
  firstChild: DomNode | null;
  nextSibling: DomNode | null;
}

interface DomElement extends DomNode {
  localName: string;
  hasAttributes(): boolean;
  getAttributeNames(): string[];
  getAttribute(name: string): string | null;
}

export interface DomDocument {
  documentElement: DomNode | null;
  querySelectorAll(selector: string): ArrayLike<DomNode>;
}

const ELEMENT_NODE = 1;
const TEXT_NODE = 3;
const MOST_ZONE_MATCHES = 500;

export function pageFromDom(document: DomDocument, url: string, selectors: readonly string[] = []): Page {
  const page = extract(document.documentElement, url);
  for (const selector of selectors) page.zones[selector] = zoneText(document, selector);
  return page;
}

function zoneText(document: DomDocument, selector: string): string {
  let matches: DomNode[];
  try {
    matches = Array.from(document.querySelectorAll(selector)).slice(0, MOST_ZONE_MATCHES);
  } catch {
    // One engine may refuse a selector that another took; the rest of the page still counts.
    return '';
  }
  return matches
    .map((match) => extract(match, ''))
    .flatMap((part) =>
      part.lines.length > 0 ? part.lines : [part.title, ...Object.values(part.meta), ...part.imageAlts],
    )
    .filter(Boolean)
    .join('\n');
}

/** Walks with a stack of its own, since a script can nest elements deeper than the call stack goes. */
function extract(root: DomNode | null, url: string): Page {
  const extractor = new PageExtractor(url);
  const parents: { element: DomElement; tag: string }[] = [];
  let node = root;
  while (node) {
    const type = node.nodeType;
    if (type === TEXT_NODE) extractor.text(node.nodeValue ?? '');
    let next: DomNode | null;
    if (type === ELEMENT_NODE) {
      const element = node as DomElement;
      const tag = element.localName;
      extractor.open(tag, element.hasAttributes() ? attributesOf(element) : NO_ATTRIBUTES);
      parents.push({ element, tag });
      next = extractor.ignoresContent ? null : element.firstChild;
    } else {
      next = node.nextSibling;
    }
    for (let finished; !next && (finished = parents.pop());) {
      extractor.close(finished.tag);
      next = parents.length > 0 ? finished.element.nextSibling : null;
    }
    node = next;
  }
  return extractor.finish();
}

function attributesOf(element: DomElement): Attributes {
  const attributes = noAttributes();
  // Each read from a live DOM is a call into the browser, so only the wanted values are read.
  for (const name of element.getAttributeNames())
    setterOf(name)?.(attributes, element.getAttribute(name) ?? '');
  return attributes;
}
