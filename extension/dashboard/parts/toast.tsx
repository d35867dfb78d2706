import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { common } from '../../../core/messages/dashboard.ts';
import { describeProblem } from '../../ui/connection-text.ts';
import { Icon } from './icon.tsx';

const PLAIN_LIFE_MS = 6000;

interface Note {
  text: string;
  isProblem?: boolean;
  undo?(): Promise<unknown>;
}

let show: (note: Note) => void = () => {};

/** Says what was just done. With `undo`, the note stays until it is dismissed or replaced. */
export function tell(text: string, undo?: Note['undo']): void {
  show({ text, undo });
}

export function tellProblem(error: unknown): void {
  show({ text: describeProblem(error), isProblem: true });
}

const isInForm = ({ target }: Event): boolean => (target as Element).matches('input, textarea, dialog *');

export function Toast(): JSX.Element {
  const [note, setNote] = useState<Note | null>(null);
  show = setNote;
  const undo = (): void => {
    setNote(null);
    note?.undo?.().then(() => tell(common('undone')), tellProblem);
  };

  useEffect(() => {
    if (!note || note.undo || note.isProblem) return;
    const timer = setTimeout(() => setNote(null), PLAIN_LIFE_MS);
    return () => clearTimeout(timer);
  }, [note]);

  // The toast is the last stop of the Tab key, so Undo has the usual shortcut too.
  useLayoutEffect(() => {
    if (!note?.undo) return;
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === 'z' && (event.ctrlKey || event.metaKey) && !isInForm(event)) undo();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [note]);

  return (
    <div class={note ? 'toast' : 'visually-hidden'}>
      {note?.isProblem && <Icon name="warning" />}
      <p role="status">{note?.text}</p>
      {note?.undo && (
        <button aria-keyshortcuts="Control+Z Meta+Z" onClick={undo}>
          {common('undo')}
        </button>
      )}
      {note && (
        <button class="quiet" aria-label={common('dismiss')} onClick={() => setNote(null)}>
          <Icon name="close" />
        </button>
      )}
    </div>
  );
}
