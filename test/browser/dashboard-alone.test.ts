import iconv from 'iconv-lite';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { seriousFindings } from '../support/axe.ts';
import { lacksBrowser, launchChromium } from '../support/browser.ts';
import type { Chromium } from '../support/browser.ts';
import { scratchFolder } from '../support/cli.ts';
import { startCompanion } from '../support/companion.ts';
import { downloadOf, fileOf, press, submitDialog } from '../support/dashboard.ts';
import { fixture } from '../support/records.ts';
import { eventually } from './support.ts';

const MARKUP = '<script>document.title="ran"</script><img src=x> A & B "Inn"';

const EXPORT = JSON.stringify([
  { name: MARKUP, phones: ['+81136220100'], address: '<b>1 High St</b>', officialUrl: 'javascript:void(0)' },
  { name: 'Işık Otel', phones: ['+902523160001'], officialUrl: 'http://isik.example/' },
  ...Array.from({ length: 60 }, (_, at) => ({
    name: `Lodge ${at + 10}`,
    phones: [`+811362302${at + 10}`],
    officialUrl: `http://lodge-${at + 10}.example/`,
    confirmed: true,
  })),
]);

describe.skipIf(lacksBrowser('chromium', 'the dashboard'))(
  'the dashboard with no companion',
  { timeout: 120_000 },
  () => {
    let browser: Chromium;
    let page: Page;
    const shown = (selector = 'main') =>
      eventually(async () => (await page.locator(selector).allInnerTexts()).join('\n'));
    const names = () => shown('tbody .main a');
    const back = () => page.click('.back');

    async function importTown(content: string | Buffer = EXPORT) {
      await submitDialog(page, 'Import', { File: fileOf('town.json', content) });
      await shown('.pager p').toBe('1–25 of 62');
    }

    beforeAll(async () => {
      browser = await launchChromium();
    });
    beforeEach(async () => {
      await browser.closeTabs();
      await browser.background.deleteEverything({ inCompanion: false });
      page = await browser.open(browser.extensionUrl('dashboard.html#directory'));
    });
    afterAll(() => browser?.close());

    it('names the fault in a file that is no export', async () => {
      await submitDialog(page, 'Import', { File: fileOf('cut.json', EXPORT.slice(0, 300)) });
      await shown('dialog [role=alert]').toContain('not valid JSON');
    });

    it('imports an export, as PowerShell saves it, and pages through it', async () => {
      await importTown(Buffer.from(`\ufeff${EXPORT}`, 'utf16le'));
      await press(page, 'Next');
      await shown('.pager p').toBe('26–50 of 62');
      await press(page, 'Previous');
      await shown('.pager p').toBe('1–25 of 62');
    });

    it('imports a table in Shift_JIS by the columns chosen in its preview, and offers to remove what a new edition lacks', async () => {
      const rows = [
        '営業者氏名,施設名,電話番号',
        '山田太郎,旅館こもれび荘,0136-55-0171',
        '鈴木花子,ペンション風ぐるま,0136-55-0172',
      ];
      const table = (count: number) =>
        fileOf('inns.csv', iconv.encode(rows.slice(0, count).join('\r\n'), 'shift_jis'));
      for (const count of [3, 2]) {
        await press(page, 'Import');
        await page.getByLabel('File').setInputFiles(table(count));
        await shown('.file-preview').toContain('Its country seems to be JP');
        expect(await page.getByLabel('What “施設名” is taken as').inputValue()).toBe('name');
        await page.getByLabel('What “営業者氏名” is taken as').selectOption('alias');
        expect(await seriousFindings(page)).toEqual([]);
        await press(page.locator('dialog'), 'Import');
        await names().toMatch(/^(?=[^]*旅館こもれび荘)(?=[^]*ペンション風ぐるま)/);
      }
      await shown('dialog').toContain('this one does not: ペンション風ぐるま');
      await press(page, 'Remove them');
      await names().toBe('旅館こもれび荘');
      const { entries } = await browser.background.searchDirectory({});
      expect(entries[0]?.establishment).toMatchObject({ aliases: ['山田太郎'], phones: ['+81136550171'] });
    });

    it('imports a workbook, and compares a member list with it', async () => {
      await submitDialog(page, 'Import', { File: fileOf('inns.xlsx', fixture('files/workbook.xlsx')) });
      await names().toContain('旅館こもれび荘');
      await page.getByRole('link', { name: 'Member list' }).click();
      await page
        .getByLabel('File')
        .setInputFiles(fileOf('m.csv', 'Name,Phone\n旅館こもれび荘,0136-55-0179\n民宿北斗,'));
      await press(page, 'Compare');
      await shown('.listing .chip').toBe('Differs\nMissing');
      await press(page, /^Follow the list/);
      await shown('.listing .chip').toBe('Found\nMissing');
    });

    it('shows markup as text, and makes no link of a script address', async () => {
      const made = () =>
        page.locator('main :is(script, img, b:text("High St"), [href^="javascript"])').count();
      await importTown();
      await names().toContain(MARKUP);
      expect(await made()).toBe(0);
      await page.getByRole('link', { name: MARKUP }).click();
      await shown('h1').toBe(MARKUP);
      await press(page, 'Correct');
      expect(await page.getByLabel('Name').inputValue()).toBe(MARKUP);
      expect(await made()).toBe(0);
      expect(await page.title()).toBe('Directory · Noren');
    });

    it('searches by name and phone, and filters by status', async () => {
      await importTown();
      await page.getByLabel('Search').fill('0136-23-0242');
      await names().toBe('Lodge 42');
      await page.getByLabel('Search').fill('nowhere');
      await shown().toContain('Nothing matches');
      await page.getByLabel('Search').fill('');
      await page.getByLabel('Status').selectOption('Likely (1)');
      await names().toBe('Işık Otel');
      await page.getByLabel('Search').fill('isik otel');
      await page.getByLabel('Status').selectOption('');
      await names().toBe('Işık Otel');
    });

    it('corrects an entry, refusing a wrong phone, and exports what is on show', async () => {
      await importTown();
      await page.getByLabel('Search').fill('isik otel');
      await names().toBe('Işık Otel');
      await page.getByRole('link', { name: 'Işık Otel' }).click();
      const dialog = await submitDialog(page, 'Correct', {
        Phone: '12',
        'I know that this is the official site': true,
      });
      await shown('dialog [role=alert]').toContain('“12” is no phone number');
      await dialog.getByLabel('Phone').fill('0252 316 00 02');
      await press(dialog, 'Save');
      await shown('.heading .marked').toBe('Confirmed');
      await back();
      await names().toBe('Işık Otel');
      const exported = JSON.parse(await downloadOf(page, () => submitDialog(page, 'Export')));
      expect(exported).toMatchObject([{ name: 'Işık Otel', phones: ['+902523160002'], confirmed: true }]);
    });

    it('undoes hiding an entry, and keeps its earlier correction', async () => {
      await importTown();
      await page.getByRole('link', { name: 'Işık Otel' }).click();
      await submitDialog(page, 'Correct', { Phone: '0252 316 00 02' });
      await shown('.facts').toContain('+90 252 316 00 02');
      await press(page, 'Hide');
      await shown('.heading .chip').toContain('Hidden');
      await press(page, 'Undo');
      await shown('.heading .chip').toContain('Corrected by you');
      await shown('.facts').toContain('+90 252 316 00 02');
    });

    it('leads from a screen that needs the companion to pairing, and removes the import', async () => {
      await importTown();
      await page.getByRole('link', { name: 'Crawls' }).click();
      await page.getByRole('link', { name: 'Add the companion' }).click();
      await page.getByLabel('Pairing code').fill('hello');
      await press(page, 'Pair');
      await shown('[role=alert]').toContain('code');
      await submitDialog(page, 'Remove imported entries');
      await shown('.figures').toMatch(/Directory entries\s+0/);
    });

    it('says so when its companion has stopped', async () => {
      const companion = await startCompanion({ home: scratchFolder() });
      onTestFinished(async () => void (await companion.stop()));
      await browser.background.pair(companion.pairingCode());
      await page.getByRole('link', { name: 'Crawls' }).click();
      await shown().toContain('No crawls yet');
      await companion.stop();
      await shown().toContain('The companion is not running');
    });

    it('changes language at once, and keeps the focus on the menu', async () => {
      await page.getByRole('link', { name: 'Settings' }).click();
      await shown('option').toContain('English\n日本語\nTürkçe');
      await page.getByLabel('Language').focus();
      await page.getByLabel('Language').selectOption('ja');
      await shown('h1').toBe('設定');
      await shown('.field:has(:focus) label').toBe('言語');
      await page.getByLabel('言語').selectOption('tr');
      await shown('h1').toBe('Ayarlar');
      expect(await page.getAttribute('html', 'lang')).toBe('tr');
    });

    it('explains every badge and the companion on the first-run page', async () => {
      page = await browser.open(browser.extensionUrl('welcome.html'));
      await shown('.toolbar-button span').toBe(['✓✓', '✓', '↗', '≡', '?', '!'].join('\n'));
      await shown().toContain('noren install');
      for (const colorScheme of ['light', 'dark'] as const) {
        await page.emulateMedia({ colorScheme });
        expect(await seriousFindings(page)).toEqual([]);
      }
    });
  },
);
