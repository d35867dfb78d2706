import axe from 'axe-core';
import type { Page } from 'playwright-core';

/** What axe-core rates serious or critical on the page as it is now. */
export async function seriousFindings(page: Page) {
  // An extension's pages refuse an injected script tag, but not the debugger.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  // Describing every node that passes takes much of a run.
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ resultTypes: ['violations'] })");
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
}
