import type { Notice } from '../messaging/tab-messages.ts';

const STYLE = `
section { position: fixed; top: 16px; right: 16px; z-index: 2147483647; box-sizing: border-box;
  width: min(400px, 100vw - 32px); padding: 16px; border: 1px solid #b3261e; border-top-width: 5px;
  border-radius: 10px; background: #fff; color: #1d2230; box-shadow: 0 8px 30px #0005;
  font: 14px/1.45 system-ui, sans-serif; overflow-wrap: anywhere; direction: ltr; }
strong { display: block; font-size: 16px; }
p { margin: 6px 0 0; }
div { display: flex; flex-wrap: wrap; gap: 8px; margin-top: 14px; }
a, button { padding: 6px 12px; border: 1px solid #8a8e9a; border-radius: 8px; background: none;
  color: inherit; font: inherit; text-decoration: none; cursor: pointer; }
a { border-color: transparent; background: #2b4896; color: #fff; font-weight: 600; }
@media (prefers-color-scheme: dark) {
  section { border-color: #ffa39b; background: #1f232e; color: #eceef3; }
  a { background: #a3bbf7; color: #121a30; }
}`;

let shown: { host: HTMLElement; text: string } | null = null;
/** Dismissing holds while this document lives. Remembering it longer would record a visit. */
const dismissed = new Set<string>();

export function showNotice(notice: Notice | null): void {
  const text = JSON.stringify(notice);
  if (shown?.text === text) return;
  shown?.host.remove();
  shown = null;
  if (!notice || dismissed.has(notice.officialUrl)) return;

  const host = document.createElement('noren-notice');
  // The page's style sheets apply to the shadow host, though not to its shadow tree.
  host.style.cssText = 'all: initial !important';
  host.attachShadow({ mode: 'open' }).append(element('style', STYLE), card(notice));
  // Outside the body, so that a frameset shows it too.
  document.documentElement.append(host);
  shown = { host, text };
}

function card(notice: Notice): HTMLElement {
  const close = (): void => {
    dismissed.add(notice.officialUrl);
    showNotice(null);
  };
  const go = Object.assign(element('a', notice.goText), { href: notice.officialUrl, rel: 'noreferrer' });
  const dismiss = element('button', notice.dismissText);
  dismiss.addEventListener('click', close);
  const sentences = notice.sentences.map((sentence) => element('p', sentence));
  const section = element(
    'section',
    element('strong', notice.heading),
    ...sentences,
    element('div', go, dismiss),
  );
  section.addEventListener('keydown', (event) => event.key === 'Escape' && close());
  return Object.assign(section, { role: 'alert', lang: notice.language });
}

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}
