import type { ComponentChildren, JSX } from 'preact';
import { common } from '../../../core/messages/dashboard.ts';
import { translateProblem } from '../../../core/messages/translate-problem.ts';
import { Problem } from '../../popup/problem.tsx';
import type { Loaded } from '../../ui/hooks.ts';
import type { ChipStyle } from './chip.tsx';

interface CardProps {
  title: ComponentChildren;
  hint?: ComponentChildren;
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

export function Card({ title, hint, actions, children }: CardProps): JSX.Element {
  return (
    <section class="card">
      <div class="heading">
        <div>
          <h2>{title}</h2>
          {hint && <p class="lead">{hint}</p>}
        </div>
        {actions && <div class="row">{actions}</div>}
      </div>
      {children}
    </section>
  );
}

/** `text` says why there is nothing; the children are what to do about it. */
export function Empty({ text, children }: { text: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="empty">
      <p role="status">{text}</p>
      {children && <div class="row">{children}</div>}
    </div>
  );
}

interface ShowProps<Value> {
  loaded: Loaded<Value>;
  children(value: Value): ComponentChildren;
}

/** Draws a value once it has come. If loading it again fails, the last one stays under the problem. */
export function Show<Value>({ loaded: { value, problem }, children }: ShowProps<Value>): JSX.Element {
  return (
    <>
      <Problem text={problem} />
      {value === undefined ? !problem && <Loading /> : children(value)}
    </>
  );
}

export function Loading(): JSX.Element {
  return <p class="loading muted">{common('loading')}</p>;
}

interface TabsProps {
  label: string;
  tabs: { href: string; text: string; isCurrent: boolean }[];
}

export function Tabs({ label, tabs }: TabsProps): JSX.Element {
  return (
    <nav class="tabs" aria-label={label}>
      {tabs.map(({ href, text, isCurrent }) => (
        <a key={href} href={href} aria-current={isCurrent ? 'page' : undefined}>
          {text}
        </a>
      ))}
    </nav>
  );
}

/** A message from the companion or a source. */
export function Note({ tone, text }: { tone: ChipStyle['tone']; text?: string | null }): JSX.Element | null {
  if (!text) return null;
  return <p class={`note tone-${tone}`}>{translateProblem(text)}</p>;
}

/** What was passed over in a file. */
export function Warnings({ warnings }: { warnings: string[] }): JSX.Element | null {
  if (warnings.length === 0) return null;
  return (
    <details class="note tone-third-party" open={warnings.length <= 3}>
      <summary>{common('warnings', { count: warnings.length })}</summary>
      <ul class="plain-list">
        {warnings.map((warning, index) => (
          <li key={index}>{translateProblem(warning)}</li>
        ))}
      </ul>
    </details>
  );
}
