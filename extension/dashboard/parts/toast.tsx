import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { common } from '../../../core/messages/dashboard.ts';
import { describeProblem } from '../../ui/connection-text.ts';
import { Icon } from './icon.tsx';

const PLAIN_LIFE_MS = 6000;

interface ToastMessage {
  text: string;
  isProblem?: boolean;
  undo?(): Promise<unknown>;
}

let show: (message: ToastMessage) => void = () => {};

/** Says what was just done. With `undo`, the message stays until it is dismissed or replaced. */
export function toast(text: string, undo?: ToastMessage['undo']): void {
  show({ text, undo });
}

export function toastProblem(error: unknown): void {
  show({ text: describeProblem(error), isProblem: true });
}

const isInForm = ({ target }: Event): boolean => (target as Element).matches('input, textarea, dialog *');

export function Toast(): JSX.Element {
  const [message, setMessage] = useState<ToastMessage | null>(null);
  show = setMessage;
  const undo = (): void => {
    setMessage(null);
    message?.undo?.().then(() => toast(common('undone')), toastProblem);
  };

  useEffect(() => {
    if (!message || message.undo || message.isProblem) return;
    const timer = setTimeout(() => setMessage(null), PLAIN_LIFE_MS);
    return () => clearTimeout(timer);
  }, [message]);

  // The toast is the last stop of the Tab key, so Undo has the usual shortcut too.
  useLayoutEffect(() => {
    if (!message?.undo) return;
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === 'z' && (event.ctrlKey || event.metaKey) && !isInForm(event)) undo();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [message]);

  return (
    <div class={message ? 'toast' : 'visually-hidden'}>
      {message?.isProblem && <Icon name="warning" />}
      <p role="status">{message?.text}</p>
      {message?.undo && (
        <button aria-keyshortcuts="Control+Z Meta+Z" onClick={undo}>
          {common('undo')}
        </button>
      )}
      {message && (
        <button class="quiet" aria-label={common('dismiss')} onClick={() => setMessage(null)}>
          <Icon name="close" />
        </button>
      )}
    </div>
  );
}
