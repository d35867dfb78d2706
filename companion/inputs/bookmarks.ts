import { Parser } from 'htmlparser2';

export interface Bookmark {
  url: string;
  title: string;
  /** Outermost first. */
  folders: string[];
}

/** The web addresses in a browser's HTML export. A folder is an `<h3>` followed by a `<dl>`. */
export function parseBookmarks(html: string): Bookmark[] {
  const bookmarks: Bookmark[] = [];
  const openLists: string[] = [];
  let heading = '';
  let href = '';
  let text = '';
  const takeText = (): string => text.replace(/\s+/g, ' ').trim();

  new Parser({
    onopentag(tag, attributes) {
      if (tag === 'a' || tag === 'h3') text = '';
      if (tag === 'a') href = attributes.href?.trim() ?? '';
      if (tag === 'dl') openLists.push(heading);
      if (tag === 'dl' || tag === 'a') heading = '';
    },
    ontext(part) {
      text += part;
    },
    onclosetag(tag) {
      if (tag === 'h3') heading = takeText();
      if (tag === 'dl') openLists.pop();
      if (tag === 'a' && /^https?:\/\//i.test(href) && URL.canParse(href)) {
        bookmarks.push({ url: href, title: takeText(), folders: openLists.filter(Boolean) });
      }
    },
  }).end(html);
  return bookmarks;
}
