import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { sectionName } from '../../../core/messages/dashboard.ts';
import { trainingText as t, viewName } from '../../../core/messages/training.ts';
import type { Prediction } from '../../../core/protocol/model.ts';
import { background } from '../../client/background.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { classTitle } from '../../ui/class-names.ts';
import { formatPercent } from '../format.ts';
import { ActionButton } from '../parts/buttons.tsx';
import { Empty, Show } from '../parts/layout.tsx';
import { PageName } from '../parts/table.tsx';
import { labelPage } from './labels.tsx';
import { classOptions, type ModelProps } from './model-props.ts';

const BATCH = 10;
/** The most that the companion suggests at once. */
const MOST = 200;

/** The list holds still while it is worked through; the next batch comes when it is empty. */
export function Queue({ model }: ModelProps): JSX.Element {
  const [done, setDone] = useState<string[]>([]);
  const list = useRef<HTMLUListElement>(null);
  const loaded = useLoaded(async () => {
    const { suggestions } = await background.companion('models/suggest', {
      model: model.name,
      limit: Math.min(MOST, BATCH + done.length),
    });
    return suggestions.filter(({ url }) => !done.includes(url)).slice(0, BATCH);
  });
  const waiting = loaded.value?.filter(({ url }) => !done.includes(url)) ?? [];

  const finish = (url: string): void => {
    const at = waiting.findIndex((each) => each.url === url);
    const rows = list.current?.children;
    (rows?.[at + 1] ?? rows?.[at - 1])?.querySelector('a')?.focus();
    setDone((earlier) => [...earlier, url]);
    if (waiting.length === 1) loaded.reload();
  };
  const label = async (url: string, className: string): Promise<void> => {
    await labelPage(model.name, url, className, () =>
      setDone((earlier) => earlier.filter((each) => each !== url)),
    );
    finish(url);
  };

  if (model.classes.length === 0) return <Empty text={t('noClasses')} />;
  return (
    <Show loaded={loaded}>
      {(batch) =>
        batch.length === 0 ? (
          <Empty text={t('noQueue')}>
            <a href="#crawls">{sectionName('crawls')}</a>
          </Empty>
        ) : (
          <>
            <p class="muted">{t('queueHint')}</p>
            <ul ref={list} class="plain-list" aria-label={viewName('queue')}>
              {waiting.map(({ url, title, prediction }) => (
                <li key={url} class="card suggestion">
                  <div>
                    <PageName url={url} title={title} />
                  </div>
                  <div class="row" role="group" aria-label={title || url}>
                    {classOptions(model).map(([className, text]) => (
                      <ActionButton key={className} text={text} onPress={() => label(url, className)} />
                    ))}
                    <ActionButton variant="quiet" text={t('skip')} onPress={async () => finish(url)} />
                  </div>
                  {prediction.className && <small>{describeGuess(model.name, prediction)}</small>}
                </li>
              ))}
            </ul>
          </>
        )
      }
    </Show>
  );
}

function describeGuess(model: string, { className, score }: Prediction): string {
  return t('guess', { name: classTitle(model, className), score: formatPercent(score) });
}
