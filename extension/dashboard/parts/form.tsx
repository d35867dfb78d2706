import type { ComponentChildren, JSX } from 'preact';
import { common } from '../../../core/messages/dashboard.ts';
import { Problem } from '../../popup/problem.tsx';
import { useAction } from '../../ui/hooks.ts';
import { FormValues } from '../form-values.ts';

export interface FormProps {
  /** The button's text, if not “Save”. */
  submit?: string;
  isDangerous?: boolean;
  /** If it fails, the form says why and keeps what was typed. */
  onSubmit(values: FormValues): Promise<unknown>;
  otherButtons?: ComponentChildren;
  children?: ComponentChildren;
}

export function Form({ submit, isDangerous, onSubmit, otherButtons, children }: FormProps): JSX.Element {
  const { run, busy, problem } = useAction();
  const send = (event: JSX.TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const values = new FormValues(event.currentTarget);
    run(async () => onSubmit(values));
  };
  return (
    <form class="stack" onSubmit={send} onInvalidCapture={unfold}>
      {children}
      <div class="form-foot">
        <Problem text={problem} />
        <div class="row">
          <button class={isDangerous ? 'danger' : 'primary'} aria-disabled={busy}>
            {submit ?? common('save')}
          </button>
          {otherButtons}
          <span role="status" class="muted">
            {busy && common('working')}
          </span>
        </div>
      </div>
    </form>
  );
}

/** The browser cannot point at a wrong field that is folded away. */
function unfold({ target }: Event): void {
  (target as Element).closest('details')?.setAttribute('open', '');
}

export function MoreOptions({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <details>
      <summary>{common('moreOptions')}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}
