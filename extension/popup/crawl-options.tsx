import type { JSX } from 'preact';
import { crawlPanelText } from '../../core/messages/popup.ts';
import { formatNumber } from '../../core/messages/translator.ts';
import type { CrawlOptions } from '../background/crawls.ts';
import { background } from '../client/background.ts';
import { useLoaded } from '../ui/hooks.ts';
import { common } from '../../core/messages/dashboard.ts';

const BUDGETS = [50, 200, 500, 2000, 10_000];

interface Props {
  options: CrawlOptions;
  onChange(options: CrawlOptions): void;
}

const topicValue = ({ model, focus }: CrawlOptions): string => JSON.stringify({ model, focus });

export function CrawlOptionFields({ options, onChange }: Props): JSX.Element {
  const models = useLoaded(background.topicModels, { topics: ['models'] }).value ?? [];
  const changing =
    (read: (value: string) => CrawlOptions) =>
    (event: JSX.TargetedEvent<HTMLSelectElement>): void =>
      onChange({ ...options, ...read(event.currentTarget.value) });
  return (
    <div class="fields">
      <label>
        {crawlPanelText('lookFor')}
        <select value={topicValue(options)} onChange={changing(JSON.parse)}>
          <option value={topicValue({ model: null, focus: [] })}>{crawlPanelText('lodgings')}</option>
          {models.map(({ name, classes }) => (
            <optgroup key={name} label={name}>
              {classes.map((className) => (
                <option key={className} value={topicValue({ model: name, focus: [className] })}>
                  {className}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      </label>
      <label>
        {crawlPanelText('scope')}
        <select value={options.scope} onChange={changing((scope) => ({ scope }) as CrawlOptions)}>
          <option value="web">{crawlPanelText('anySite')}</option>
          <option value="site">{crawlPanelText('thisSite')}</option>
        </select>
      </label>
      <label>
        {common('maxPages')}
        <select
          value={String(options.maxPages)}
          onChange={changing((pages) => ({ maxPages: Number(pages) }))}
        >
          {BUDGETS.map((pages) => (
            <option key={pages} value={pages}>
              {formatNumber(pages)}
            </option>
          ))}
        </select>
      </label>
    </div>
  );
}
