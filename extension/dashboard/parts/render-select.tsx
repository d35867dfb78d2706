import type { JSX } from 'preact';
import { common } from '../../../core/messages/dashboard.ts';
import { RENDER_MODES, type RenderMode } from '../../../core/protocol/crawl.ts';
import type { FormValues } from '../form-values.ts';
import { optionsOf, Select, type Option } from './fields.tsx';

const TEXTS = { auto: 'renderAuto', always: 'renderAlways', never: 'renderNever' } as const;

/** With `chosen`, it changes the setting. Without, it may be left to the setting. */
export function RenderSelect({ chosen }: { chosen?: RenderMode }): JSX.Element {
  const modes = optionsOf(RENDER_MODES, (mode) => common(TEXTS[mode]));
  const options: Option[] = chosen ? modes : [['', common('asInSettings')], ...modes];
  return (
    <Select
      name="render"
      label={common('render')}
      hint={common('renderHint')}
      options={options}
      chosen={chosen}
    />
  );
}

export const chosenRender = (values: FormValues): RenderMode | undefined =>
  values.choice<RenderMode | ''>('render') || undefined;
