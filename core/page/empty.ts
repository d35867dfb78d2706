import type { Page } from '../protocol/page.ts';

export function emptyPage(url: string): Page {
  return {
    url,
    lang: '',
    title: '',
    meta: {},
    canonical: null,
    lines: [],
    headings: [],
    footerLines: [],
    items: [],
    links: [],
    telLinks: [],
    mailDomains: [],
    imageAlts: [],
    structured: [],
    forms: [],
    tagCounts: {},
    zones: {},
  };
}
