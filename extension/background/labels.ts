import pLimit from 'p-limit';
import { UserError } from '../../core/errors.ts';
import { present } from '../../core/lists.ts';
import { backgroundText as t } from '../../core/messages/background.ts';
import { LODGING_MODEL, type LabelSummary } from '../../core/protocol/label.ts';
import { checkedName } from '../../core/protocol/model.ts';
import type { Page } from '../../core/protocol/page.ts';
import { siteOf } from '../../core/sites/site.ts';
import { labelInForce } from '../../core/verdict/from-label.ts';
import { objectionTo, type Objection } from '../../core/verdict/objection.ts';
import { addLabel, changeLabel, type LabelChange } from '../store/label-changes.ts';
import { allLabels, labelsNear } from '../store/labels.ts';
import { rebuildLodgingModel, teachLodgingModel } from './lodging-model.ts';
import { publish } from './publish.ts';
import { readTab, readTabMarkup, readTabToKeep } from './read-tab.ts';
import { forgetClassifiers, selectorsOf } from './topic-models.ts';
import { verdictOf } from './verdicts.ts';

/** A model or a class that does not exist yet is created. */
export type LabelChoice = Pick<LabelSummary, 'model' | 'className' | 'scope'> & { isNewModel?: boolean };

const inTurn = pLimit(1);

/** The page's own label, or else its site's. With `scope`, only a label of that scope. */
async function labelOfPage(
  page: Page,
  model: string,
  scope?: LabelSummary['scope'],
): Promise<LabelSummary | null> {
  const near = (await labelsNear(page.url)).filter(
    (label) => label.model === model && !label.removed && (!scope || label.scope === scope),
  );
  if (near.length === 0) return null;
  if (model !== LODGING_MODEL)
    return labelInForce(
      near.filter(({ url }) => siteOf(url) === siteOf(page.url)),
      page.url,
    );
  // Only the verdict knows how far a site reaches on a host that several lodgings share.
  const { labelId } = await verdictOf(page, { labels: near });
  return near.find(({ id }) => id === labelId) ?? null;
}

export async function labelOfTab(tabId: number, model: string): Promise<LabelSummary | null> {
  const page = await readTab(tabId);
  return page && labelOfPage(page, model);
}

/** What speaks against a lodging label, for the popup to say before it is given. */
export async function objectionToLabel(tabId: number, className: string): Promise<Objection | null> {
  return objectionTo(className, await verdictOf(await readTabToKeep(tabId), { labels: [] }));
}

export async function labelTab(tabId: number, choice: LabelChoice): Promise<LabelSummary> {
  const [model, className] = checkedNames(choice);
  if (choice.isNewModel && model.toLowerCase() === LODGING_MODEL)
    throw new UserError(t('builtInName', { name: model }));
  const { scope } = choice;
  const page = await readTabToKeep(tabId, await selectorsOf(model));
  const html = model === LODGING_MODEL ? undefined : await readTabMarkup(tabId);
  const { url, title } = page;

  return inTurn(async () => {
    // A site's label also takes the place of this page's, and of one given for the site on another page.
    const displaced =
      scope === 'site'
        ? [await labelOfPage(page, model, 'page'), await labelOfPage(page, model, 'site')]
        : [];
    const { label, hasReplaced } = await addLabel(
      { model, className, scope, url, title, page, html },
      present(displaced),
    );
    if (model !== LODGING_MODEL) forgetClassifiers();
    else await (hasReplaced ? rebuildLodgingModel() : teachLodgingModel({ ...label, page }));
    publish('labels', 'models', 'connection');
    return label;
  });
}

export function applyLabelChange(id: string, change: LabelChange): Promise<void> {
  return inTurn(async () => {
    await changeLabel(id, change);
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

function checkedNames({ model, className }: LabelChoice): [string, string] {
  try {
    return [checkedName(model), checkedName(className)];
  } catch {
    throw new UserError(t('badName'));
  }
}
