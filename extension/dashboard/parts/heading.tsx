import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Icon } from './icon.tsx';

export function focusHeading(): void {
  document.querySelector('h1')?.focus({ preventScroll: true });
  scrollTo(0, 0);
}

let isFirstScreen = true;

interface Props {
  title: string;
  lead?: ComponentChildren;
  back?: { href: string; text: string };
  /** The screen's actions. */
  children?: ComponentChildren;
}

/** A screen's title. It takes the focus when the user moves to the screen, as a new page would. */
export function Heading({ title, lead, back, children }: Props): JSX.Element {
  useEffect(() => {
    if (!isFirstScreen) focusHeading();
    isFirstScreen = false;
  }, []);
  return (
    <div class="heading">
      <div>
        {back && (
          <a class="back" href={back.href}>
            <Icon name="back" />
            {back.text}
          </a>
        )}
        <h1 tabIndex={-1}>{title}</h1>
        {lead && <div class="lead">{lead}</div>}
      </div>
      {children && <div class="row">{children}</div>}
    </div>
  );
}
