import type { JSX } from 'preact';
import { isLive, isUnfinished, repeats, spentBudgets, wantsBudget } from '../../../core/focus/standing.ts';
import { crawlsText as t } from '../../../core/messages/crawls.ts';
import { common } from '../../../core/messages/dashboard.ts';
import type { Crawl } from '../../../core/protocol/crawl.ts';
import { change } from '../companion.ts';
import type { FormValues } from '../form-values.ts';
import { goTo } from '../navigation.ts';
import { ActionButton, DeleteButton, DialogButton } from '../parts/buttons.tsx';
import { Checkbox, NumberInput } from '../parts/fields.tsx';
import { toast } from '../parts/toast.tsx';
import { crawlTitle } from './crawl-summary.tsx';

type Props = { crawl: Crawl };

export function CrawlActions({ crawl }: Props): JSX.Element {
  const { id, state, steered } = crawl;
  const subject = crawlTitle(crawl);
  const toggle = state === 'running' ? 'pause' : 'resume';
  const remove = async (values: FormValues): Promise<void> => {
    const withPages = values.isTicked('withPages');
    const counts = await change('crawls/delete', { id, withPages });
    goTo('crawls');
    toast(withPages ? t('deletedWithPages', counts) : t('deleted'));
  };
  // A collection pauses and resumes its own crawl.
  if (steered && isUnfinished(crawl)) return <a href="#directory/collect">{t('steered')}</a>;
  return (
    <>
      {isUnfinished(crawl) && (
        <ActionButton
          text={common(toggle)}
          subject={subject}
          onPress={() => change(`crawls/${toggle}`, { id })}
        />
      )}
      {wantsBudget(crawl) && <CrawlMore crawl={crawl} />}
      {isLive(crawl) && <Stop crawl={crawl} />}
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

function Stop({ crawl }: Props): JSX.Element {
  const button = { text: common('stop'), subject: crawlTitle(crawl) };
  const stop = (): Promise<unknown> => change('crawls/stop', { id: crawl.id });
  if (!repeats(crawl)) return <ActionButton {...button} onPress={stop} />;
  return (
    <DialogButton {...button} title={t('stopQuestion')} submit={common('stop')} isDangerous onSubmit={stop}>
      <p>{t('stopConsequence')}</p>
    </DialogButton>
  );
}

/** Asks how much more of each spent budget, and offers as much again. */
function CrawlMore({ crawl }: Props): JSX.Element {
  const budgets = {
    pages: { setting: 'maxPages', label: t('morePages'), used: crawl.pages, unit: 1 },
    bytes: { setting: 'maxBytes', label: t('moreMegabytes'), used: crawl.bytes, unit: 2 ** 20 },
    time: {
      setting: 'maxSeconds',
      label: t('moreMinutes'),
      used: Math.ceil(crawl.activeMs / 1000),
      unit: 60,
    },
  } as const;
  const spent = spentBudgets(crawl.settings, crawl).map((name) => budgets[name]);
  const resume = (values: FormValues): Promise<unknown> => {
    const totals = spent.map(
      ({ setting, used, unit }) => [setting, used + values.number(setting)! * unit] as const,
    );
    return change('crawls/resume', { id: crawl.id, ...Object.fromEntries(totals) });
  };
  return (
    <DialogButton text={t('crawlMore')} subject={crawlTitle(crawl)} submit={t('crawlMore')} onSubmit={resume}>
      <p>{t('crawlMoreHint', { count: crawl.waiting })}</p>
      {spent.map(({ setting, label, unit }) => (
        <NumberInput
          key={setting}
          name={setting}
          label={label}
          min={1}
          current={Math.ceil(crawl.settings[setting]! / unit)}
        />
      ))}
    </DialogButton>
  );
}
