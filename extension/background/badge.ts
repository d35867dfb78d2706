import browser from 'webextension-polyfill';
import { verdictName } from '../../core/messages/verdict.ts';
import type { Verdict } from '../../core/protocol/verdict.ts';
import { badgeOf, certaintyOf, badgeKindOf } from '../ui/badge-kind.ts';

/** Null clears it. The browser keeps a tab's badge while the worker is stopped, and drops it on navigation. */
export async function setBadge(tabId: number, verdict: Verdict | null): Promise<void> {
  const kind = verdict ? badgeKindOf(verdict) : 'other';
  const confirmed = verdict?.confirmed ?? false;
  const { text, colour } = badgeOf(kind, confirmed);
  const words = text ? [verdictName(kind), certaintyOf(kind, confirmed)] : [];
  // These reject when the tab has closed meanwhile.
  await Promise.allSettled([
    browser.action.setBadgeBackgroundColor({ tabId, color: colour }),
    browser.action.setBadgeText({ tabId, text }),
    browser.action.setTitle({ tabId, title: ['Noren', ...words].filter(Boolean).join(' · ') }),
  ]);
}
