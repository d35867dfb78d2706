import axe from 'axe-core';
import type { Page } from 'playwright-core';

/** What axe-core rates serious or critical on the page as it is now. */
export async function seriousFindings(page: Page) {
  // An extension's pages refuse an injected script tag, but not the debugger.
  const { violations } = await page.evaluate<axe.AxeResults>(`${axe.source}; axe.run()`);
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
}
