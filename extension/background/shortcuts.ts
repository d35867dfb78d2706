import browser from 'webextension-polyfill';
import type { Menus, Tabs } from 'webextension-polyfill';
import pLimit from 'p-limit';
import { LODGING_CLASSES } from '../../core/learn/presets.ts';
import { backgroundText as t } from '../../core/messages/background.ts';
import { verdictName } from '../../core/messages/verdict.ts';
import { LODGING_MODEL } from '../../core/protocol/label.ts';
import { WEB_PAGES } from '../permissions.ts';
import { preferences } from './preferences.ts';

/** A menu item's id is its command as JSON, so that a worker that has just woken knows what it means. */
type Command = { do: 'label'; model: string; className: string } | { do: 'undo' } | { do: 'crawl' };

const MOST_CLASSES = 30;
const inTurn = pLimit(1);

const lodgingLabel = (className: string): Command => ({ do: 'label', model: LODGING_MODEL, className });

/** The shortcuts are named in wxt.config.ts. */
export function onShortcut(name: string, tab?: Tabs.Tab): void {
  void runCommand(name === 'crawl' ? { do: 'crawl' } : lodgingLabel(name.replace(/^label-/, '')), tab?.id);
}

export function onMenuClick({ menuItemId }: Menus.OnClickData, tab?: Tabs.Tab): void {
  void runCommand(JSON.parse(String(menuItemId)) as Command, tab?.id);
}

/** The badge shows that a label was saved. The popup shows a crawl's progress, and why something cannot be done. */
async function runCommand(command: Command, tabId?: number): Promise<void> {
  if (tabId === undefined) return;
  // Firefox opens the popup only while the user's action is being handled.
  if (command.do === 'crawl') openPopup();
  try {
    const { api } = await import('./api.ts');
    if (command.do === 'crawl') {
      await api.crawlFromTab(tabId, {});
    } else if (command.do === 'label') {
      const { model, className } = command;
      if (model === LODGING_MODEL && (await api.holdIfDoubted(tabId, className))) openPopup();
      else await api.labelTab(tabId, { model, className, scope: 'page' });
    } else {
      const label = await api.labelOfTab(tabId, LODGING_MODEL);
      if (label) await api.undoLabel(label.id);
    }
  } catch {
    openPopup();
  }
}

function openPopup(): void {
  // Older browsers lack it, and any browser may refuse.
  browser.action.openPopup?.().catch(() => {});
}

export function buildMenu(): Promise<void> {
  return inTurn(async () => {
    const { api } = await import('./api.ts');
    const [models] = await Promise.all([api.topicModels(), preferences()]);
    await browser.contextMenus.removeAll();
    addItem('label', t('menuLabel'));
    for (const kind of LODGING_CLASSES) addItem(lodgingLabel(kind), verdictName(kind), 'label');
    for (const { name: model, classes } of models.filter((each) => each.classes.length > 0)) {
      addItem(`model ${model}`, model, 'label');
      for (const className of classes.slice(0, MOST_CLASSES)) {
        addItem({ do: 'label', model, className }, className, `model ${model}`);
      }
    }
    addItem({ do: 'undo' }, t('menuUndo'));
    addItem({ do: 'crawl' }, t('menuCrawl'));
  });
}

function addItem(id: Command | string, title: string, parentId?: string): void {
  browser.contextMenus.create({
    id: typeof id === 'string' ? id : JSON.stringify(id),
    // In a menu `&` marks an access key, so “B&B” is written “B&&B”.
    title: title.replaceAll('&', '&&'),
    parentId,
    contexts: ['page'],
    documentUrlPatterns: WEB_PAGES,
  });
}
