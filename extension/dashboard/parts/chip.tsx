import type { ComponentChildren, JSX } from 'preact';
import { stateName } from '../../../core/messages/dashboard.ts';
import type { CrawlState } from '../../../core/protocol/crawl.ts';
import { Icon, type IconName } from './icon.tsx';

export interface ChipStyle {
  tone: 'official' | 'third-party' | 'list' | 'unsure' | 'danger' | 'plain';
  icon?: IconName;
}

export function Chip({ tone, icon, children }: ChipStyle & { children: ComponentChildren }): JSX.Element {
  return (
    <span class={`chip tone-${tone}`}>
      {icon && <Icon name={icon} />}
      {children}
    </span>
  );
}

/** Marks what the user has changed. */
export function EditedChip({ text }: { text: string }): JSX.Element {
  return (
    <Chip tone="list" icon="edited">
      {text}
    </Chip>
  );
}

const STATE_STYLES: Record<CrawlState, ChipStyle> = {
  running: { tone: 'list', icon: 'running' },
  interrupted: { tone: 'third-party', icon: 'warning' },
  paused: { tone: 'third-party', icon: 'paused' },
  done: { tone: 'official', icon: 'done' },
  stopped: { tone: 'plain', icon: 'stopped' },
  failed: { tone: 'danger', icon: 'warning' },
};

export function StateChip({ state }: { state: CrawlState }): JSX.Element {
  return (
    <span role="status">
      <Chip {...STATE_STYLES[state]}>{stateName(state)}</Chip>
    </span>
  );
}
