import type { ShownLink } from '../../core/sites/search-links.ts';
import type { DrawnMark, Overlays } from '../messaging/tab-messages.ts';

const STYLE =
  'display: inline-block; margin: 0 0.4em; padding: 0 0.55em; border: 1px solid transparent; border-radius: 1em;' +
  'color: #fff; font: 600 11px/16px system-ui, sans-serif; vertical-align: middle; white-space: nowrap;';
const HEADING = 'h2, h3, [role=heading]';
const MOST_LINKS = 1000;
const PAUSE_MS = 200;

export type AskMarks = (links: ShownLink[]) => Promise<(DrawnMark | null)[] | null | undefined>;

/** Each link that has been asked about, with its mark if it got one. */
const marks = new Map<HTMLAnchorElement, HTMLElement | null>();
let observer: MutationObserver | undefined;

/** Asks about every link again. Engines add results for as long as the user scrolls, so those are followed. */
export function showLinkMarks(scope: Overlays['linkMarks'], ask: AskMarks): void {
  observer?.disconnect();
  observer = undefined;
  if (!scope) return forget([...marks.keys()]);
  let pause: number | undefined;
  const own = new MutationObserver(() => void (pause ??= window.setTimeout(() => mark(false), PAUSE_MS)));
  async function mark(isAfresh: boolean): Promise<void> {
    pause = undefined;
    if (observer !== own) return;
    forget([...marks.keys()].filter((link) => !link.isConnected));
    const links = titleLinks()
      .filter((link) => isAfresh || !marks.has(link))
      .slice(0, MOST_LINKS);
    const answers = links.length > 0 ? await ask(links.map(shownLink)) : null;
    if (!answers || observer !== own) return;
    forget(links);
    for (const [at, link] of links.entries()) marks.set(link, answers[at] ? draw(link, answers[at]) : null);
  }
  observer = own;
  if (scope === 'results') own.observe(document, { childList: true, subtree: true });
  void mark(true);
}

function forget(links: HTMLAnchorElement[]): void {
  for (const link of links) {
    marks.get(link)?.remove();
    marks.delete(link);
  }
}

/** A result links to its page from its icon, its address and its title. One mark is enough. */
function titleLinks(): HTMLAnchorElement[] {
  const links = [...document.links].filter((link) => link instanceof HTMLAnchorElement);
  const isTitle = (link: Element): boolean => Boolean(link.querySelector(HEADING) ?? link.closest(HEADING));
  const titled = new Set(links.filter(isTitle).map(({ href }) => href));
  return links.filter(
    (link) =>
      link.href.startsWith('http') && link.textContent.trim() && (!titled.has(link.href) || isTitle(link)),
  );
}

/** Google seals many targets. Its ads give the site in `data-pcu`, and its results in `cite`. */
function shownLink(link: HTMLAnchorElement): ShownLink {
  const shown =
    link.closest('[data-pcu]')?.getAttribute('data-pcu') ?? link.querySelector('cite')?.textContent;
  return { href: link.href, shown: shown?.slice(0, 300) };
}

function draw(link: HTMLAnchorElement, { text, title, colour, language }: DrawnMark): HTMLElement {
  const mark = document.createElement('noren-mark');
  Object.assign(mark, { role: 'img', ariaLabel: title, title, lang: language });
  mark.style.cssText = `${STYLE} background: ${colour};`;
  // In a shadow tree the mark is no part of the text that Noren reads next time.
  mark.attachShadow({ mode: 'closed' }).append(text);
  // A link that holds a whole result is a block, and a long title is cut off at its end.
  const heading = link.querySelector(HEADING);
  if (heading) heading.prepend(mark);
  else link.after(mark);
  return mark;
}
