import type { Answer } from '../net/exchange.ts';
import { userAgent } from '../net/headers.ts';
import type { Rendered } from '../render/render-page.ts';
import { Renderer } from '../render/renderer.ts';

/** Renders one page that the user is waiting for. robots.txt holds for its scripts, but no gap is kept. */
export async function runScripts(
  url: string,
  answer: Answer,
  { contact, onNotice }: { contact: string; onNotice?(text: string): void },
): Promise<Rendered> {
  const renderer = new Renderer({ takeTurn: async () => () => {}, onNotice });
  const page = { url, answer, crawl: '', userAgent: userAgent(contact), delayMs: 0 };
  return renderer.render(page).finally(() => renderer.close());
}
