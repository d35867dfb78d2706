import type { ComponentChildren, JSX } from 'preact';

interface Props {
  heading: string;
  text: string;
  children?: ComponentChildren;
}

export function EmptyState({ heading, text, children }: Props): JSX.Element {
  return (
    <section class="empty-state">
      <img src="/icon/noren.svg" alt="" width="40" height="40" />
      <h1>{heading}</h1>
      <p class="muted">{text}</p>
      {children}
    </section>
  );
}
