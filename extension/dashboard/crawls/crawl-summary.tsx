import type { JSX } from 'preact';
import { crawlsText as t } from '../../../core/messages/crawls.ts';
import { common } from '../../../core/messages/dashboard.ts';
import type { Crawl } from '../../../core/protocol/crawl.ts';
import { shortAddress } from '../../ui/format.ts';
import { titleOf } from '../../ui/class-names.ts';
import { change } from '../companion.ts';
import type { FormValues } from '../form-values.ts';
import { formatBytes, formatPercent, formatTime } from '../format.ts';
import { ActionButton, DeleteButton } from '../parts/buttons.tsx';
import { StateChip } from '../parts/chip.tsx';
import { Checkbox } from '../parts/fields.tsx';
import { Figures } from '../parts/figures.tsx';
import { toast } from '../parts/toast.tsx';
import { goTo } from '../navigation.ts';
import { Note } from '../parts/layout.tsx';

type Props = { crawl: Crawl };

export function crawlTitle({ id, seeds: [first, second] }: Crawl): string {
  if (!first) return t('crawl', { id });
  return shortAddress(first) + (second ? ', …' : '');
}

export function CrawlFacts({ crawl }: Props): JSX.Element {
  const { model, focus, profile } = crawl.settings;
  const facts = [
    model ? `${model}: ${focus.join(', ')}` : titleOf(profile),
    formatTime(crawl.createdAt),
    crawl.steered && t('steered'),
    crawl.nextRunAt && t('nextRun', { time: formatTime(crawl.nextRunAt) }),
  ];
  return (
    <span class="row">
      <StateChip state={crawl.state} />
      {facts.filter(Boolean).join(' · ')}
    </span>
  );
}

export function CrawlProgress({ crawl }: Props): JSX.Element {
  return (
    <>
      <Figures
        figures={[
          [common('fetched'), crawl.pages],
          [common('waiting'), crawl.waiting],
          [t('relevant'), crawl.relevant],
          [t('harvest'), crawl.pages > 0 ? formatPercent(crawl.relevant / crawl.pages) : '–'],
          [t('perMinute'), Math.round(crawl.pagesPerMinute)],
          [t('downloaded'), formatBytes(crawl.bytes)],
        ]}
      />
      <Note tone={crawl.state === 'failed' ? 'danger' : 'plain'} text={crawl.message} />
    </>
  );
}

export function CrawlActions({ crawl }: Props): JSX.Element {
  const { id, state, steered } = crawl;
  const subject = crawlTitle(crawl);
  const isUnfinished = state === 'running' || state === 'paused' || state === 'interrupted';
  const toggle = state === 'running' ? 'pause' : 'resume';
  const remove = async (values: FormValues): Promise<void> => {
    await change('crawls/delete', { id, withPages: values.isTicked('withPages') });
    goTo('crawls');
    toast(t('deleted'));
  };
  // A collection pauses and resumes its own crawl.
  if (steered && isUnfinished) return <a href="#directory/collect">{t('steered')}</a>;
  return (
    <>
      {isUnfinished && (
        <ActionButton
          text={common(toggle)}
          subject={subject}
          onPress={() => change(`crawls/${toggle}`, { id })}
        />
      )}
      {(isUnfinished || crawl.nextRunAt !== null) && (
        <ActionButton text={common('stop')} subject={subject} onPress={() => change('crawls/stop', { id })} />
      )}
      <DeleteButton
        subject={subject}
        question={t('deleteQuestion')}
        consequence={t('deleteConsequence')}
        onSubmit={remove}
      >
        <Checkbox name="withPages" label={t('withPages')} />
      </DeleteButton>
    </>
  );
}
