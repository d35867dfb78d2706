import pLimit from 'p-limit';
import { UserError } from '../../core/errors.ts';
import { backgroundText as t } from '../../core/messages/background.ts';
import { siteOf } from '../../core/sites/site.ts';
import { urlKey } from '../../core/page/url.ts';
import { LODGING_MODEL, type LabelSummary } from '../../core/protocol/label.ts';
import { checkedName } from '../../core/protocol/model.ts';
import type { Page } from '../../core/protocol/page.ts';
import { write } from '../store/database.ts';
import { allLabels, labelsNear, putLabel, readLabel } from '../store/labels.ts';
import { enqueue } from '../store/outbox.ts';
import type { Transaction } from '../store/schema.ts';
import { rebuildLodgingModel, teachLodgingModel } from './lodging-model.ts';
import { publish } from './publish.ts';
import { readTab, readTabMarkup, readTabToKeep } from './read-tab.ts';
import { forgetClassifiers, selectorsOf, teachTopicModel } from './topic-models.ts';
import { verdictOf } from './verdicts.ts';

/** A model or a class that does not exist yet is created. */
export type LabelChoice = Pick<LabelSummary, 'model' | 'className' | 'scope'>;

const inTurn = pLimit(1);

/** The page's own label, or else its site's. */
async function labelInForce(page: Page, model: string): Promise<LabelSummary | null> {
  const near = (await labelsNear(page.url)).filter((label) => label.model === model && !label.removed);
  if (near.length === 0) return null;
  if (model === LODGING_MODEL) {
    // Only the verdict knows how far a site reaches on a host that several lodgings share.
    const { labelId } = await verdictOf(page);
    return near.find(({ id }) => id === labelId) ?? null;
  }
  near.sort((a, b) => b.changedAt - a.changedAt);
  const onPage = near.find(({ url }) => urlKey(url) === urlKey(page.url));
  return (
    onPage ?? near.find(({ scope, url }) => scope === 'site' && siteOf(url) === siteOf(page.url)) ?? null
  );
}

export async function labelOfTab(tabId: number, model: string): Promise<LabelSummary | null> {
  const page = await readTab(tabId);
  return page && labelInForce(page, model);
}

export async function labelTab(tabId: number, choice: LabelChoice): Promise<LabelSummary> {
  const [model, className] = checkedNames(choice);
  const { scope } = choice;
  const page = await readTabToKeep(tabId, await selectorsOf(model));
  const html = model === LODGING_MODEL ? undefined : await readTabMarkup(tabId);
  const { url, title } = page;

  return inTurn(async () => {
    const earlier = (await labelsNear(url)).find(
      (each) => each.model === model && urlKey(each.url) === urlKey(url),
    );
    // The id follows from the address, so that two browsers that label one page make one label.
    const id = earlier?.id ?? `${model} ${urlKey(url)}`;
    const label = { id, model, className, scope, url, title, changedAt: laterThan(earlier), removed: false };
    // A site's new label takes the place of one that was given on another of its pages.
    const holding = scope === 'site' ? await labelInForce(page, model) : null;
    const displaced = holding?.id === id ? null : holding;
    await write(async (tx) => {
      if (displaced) await saveLabel(tx, { ...displaced, removed: true, changedAt: laterThan(displaced) });
      await saveLabel(tx, label);
      await tx.objectStore('labelPages').put({ page, html }, id);
      await addClass(tx, label);
    });
    if (displaced || earlier?.removed === false) await rebuildModels();
    else await (model === LODGING_MODEL ? teachLodgingModel : teachTopicModel)({ ...label, page });
    publish('labels', 'models', 'connection');
    return label;
  });
}

/** Undoes a label, or brings an undone one back. */
export function setLabelRemoved(id: string, removed: boolean): Promise<void> {
  return inTurn(async () => {
    const held = await readLabel(id);
    if (!held) return;
    const { page: _page, html: _html, ...label } = held;
    await write((tx) => saveLabel(tx, { ...label, removed, changedAt: laterThan(label) }));
    await rebuildModels();
    publish('labels', 'connection');
  });
}

/** Newest first, without the undone ones. */
export async function listLabels(range: {
  offset?: number;
  limit?: number;
}): Promise<{ labels: LabelSummary[]; total: number }> {
  const { offset = 0, limit = 50 } = range;
  const labels = (await allLabels())
    .filter((label) => !label.removed)
    .sort((a, b) => b.changedAt - a.changedAt);
  return { labels: labels.slice(offset, offset + limit), total: labels.length };
}

/** For when the snapshots or the outbox have changed other than by a new label. */
export function refreshModels(): Promise<void> {
  return inTurn(rebuildModels);
}

function rebuildModels(): Promise<void> {
  forgetClassifiers();
  return rebuildLodgingModel();
}

/** A change must win over the version that it replaces, even if the clock has been put back. */
const laterThan = (earlier?: LabelSummary): number => Math.max(Date.now(), (earlier?.changedAt ?? 0) + 1);

function checkedNames({ model, className }: LabelChoice): [string, string] {
  try {
    return [checkedName(model), checkedName(className)];
  } catch {
    throw new UserError(t('badName'));
  }
}

async function saveLabel(tx: Transaction, label: LabelSummary): Promise<void> {
  await putLabel(tx, label);
  await enqueue(tx, { kind: 'label', id: label.id });
}

async function addClass(tx: Transaction, { model, className }: LabelSummary): Promise<void> {
  const info = (await tx.objectStore('models').get(model)) ?? { name: model, classes: [], selectors: [] };
  await tx.objectStore('models').put({ ...info, classes: [...new Set([...info.classes, className])] });
}
