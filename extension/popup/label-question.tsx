import type { JSX } from 'preact';
import { popupText as t } from '../../core/messages/popup.ts';
import { LODGING_MODEL } from '../../core/protocol/label.ts';
import type { Objection } from '../../core/verdict/objection.ts';
import { background } from '../client/background.ts';
import { shortAddress } from '../ui/format.ts';
import { useAction, useLoaded } from '../ui/hooks.ts';
import { Problem } from './problem.tsx';

interface Props {
  objection: Objection;
  onLabel(): void;
  onLeave(): void;
}

/** Says what is known against a label, before it is given. */
export function LabelQuestion({ objection, onLabel, onLeave }: Props): JSX.Element {
  return (
    <div class="question" role="alert">
      <p>{t(objection.code, { site: 'site' in objection ? shortAddress(objection.site) : '' })}</p>
      <button onClick={onLabel}>{t('labelAnyway')}</button>
      <button class="quiet" onClick={onLeave}>
        {t('keepVerdict')}
      </button>
    </div>
  );
}

/** The same, for a label that a shortcut or the context menu has held back. */
export function ShortcutQuestion({ tabId }: { tabId: number }): JSX.Element | null {
  const { value: doubted, reload } = useLoaded(() => background.doubtedLabel(tabId), { topics: ['labels'] });
  const { run, problem } = useAction();
  if (!doubted) return null;
  const leave = (): Promise<void> => background.dropDoubtedLabel().then(reload);
  const choice = { model: LODGING_MODEL, className: doubted.className, scope: 'page' } as const;
  return (
    <div class="panel stack">
      <LabelQuestion
        objection={doubted.objection}
        onLabel={() => run(() => background.labelTab(tabId, choice).then(leave))}
        onLeave={() => run(leave)}
      />
      <Problem text={problem} />
    </div>
  );
}
