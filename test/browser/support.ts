import { expect } from 'vitest';
import { runIn, type Tab } from '../support/browser-probes.ts';
import type { Chromium } from '../support/browser.ts';

/** Polls for as long as a busy machine may need. */
export const eventually = <Value>(read: () => Value | Promise<Value>) =>
  expect.poll(read, { timeout: 40_000, interval: 50 });

/** For showing that something does not happen. */
export const settle = (ms = 1000) => new Promise((resolve) => setTimeout(resolve, ms));

export const BADGES = { likely: '✓', confirmed: '✓✓', thirdParty: '↗', list: '≡', posing: '!', none: '' };

/** Both drivers' pages have these, and their clicks count as the user's own. */
export interface Screen extends Tab {
  click(selector: string): Promise<void>;
  bringToFront(): Promise<void>;
}

export type Driver = Pick<Chromium, 'badgeOf' | 'background' | 'close' | 'tabIdOf' | 'dumpDatabase'> & {
  open(url: string): Promise<Screen>;
  openPopup(tab: Screen): Promise<Screen>;
};

export async function press(screen: Screen, words: string) {
  const mark = (wanted: string) => {
    document.querySelector('[data-next]')?.removeAttribute('data-next');
    const controls = [...document.querySelectorAll<HTMLElement>('button, a, summary')];
    return controls.find((each) => each.innerText.startsWith(wanted))?.toggleAttribute('data-next');
  };
  await eventually(() => runIn(screen, mark, words)).toBe(true);
  await screen.click('[data-next]');
}
