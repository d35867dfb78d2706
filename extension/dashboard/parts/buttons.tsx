import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { common } from '../../../core/messages/dashboard.ts';
import { useAction } from '../../ui/hooks.ts';
import { Form, type FormProps } from './form.tsx';
import { toastProblem } from './toast.tsx';

interface ButtonProps {
  text: string;
  /** What it acts on, for a screen reader, where every row has a button of the same text. */
  subject?: string;
  variant?: 'primary' | 'danger' | 'quiet';
}

const nameOf = ({ text, subject }: ButtonProps): string | undefined =>
  subject && common('actionOn', { action: text, subject });

/** A button that does its work at once. A failure is told in the toast. */
export function ActionButton(props: ButtonProps & { onPress(): Promise<unknown> }): JSX.Element {
  const { run, busy } = useAction();
  return (
    <button
      type="button"
      class={props.variant}
      aria-label={nameOf(props)}
      aria-disabled={busy}
      // The first click may remove its row, so the second of a double click would land on the next.
      onClick={({ detail }) => detail < 2 && run(() => props.onPress().catch(toastProblem))}
    >
      {props.text}
    </button>
  );
}

interface DialogProps extends Omit<FormProps, 'otherButtons'> {
  title?: string;
}

/** Opens a form in a dialog, titled as the button by default. The children are drawn only while it is open. */
export function DialogButton({ text, subject, variant, ...dialog }: ButtonProps & DialogProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class={variant}
        aria-label={nameOf({ text, subject })}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {text}
      </button>
      {isOpen && <Dialog title={text} {...dialog} onClose={() => setOpen(false)} />}
    </>
  );
}

export function Dialog({
  title,
  onSubmit,
  onClose,
  ...form
}: DialogProps & { onClose(): void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  // `close()` is what hands the focus back to the button.
  const close = (): void => dialog.current?.close();
  // The work goes on if the dialog is closed meanwhile, and its failure must still be told.
  const fail = (error: unknown): void => {
    if (dialog.current?.open) throw error;
    toastProblem(error);
  };
  // Cancel takes the focus, so that a stray Enter deletes nothing.
  const cancel = (
    <button type="button" autofocus={form.isDangerous} onClick={close}>
      {common('cancel')}
    </button>
  );
  return (
    <dialog ref={dialog} aria-labelledby={titleId} onClose={onClose}>
      <h2 id={titleId}>{title}</h2>
      <Form {...form} otherButtons={cancel} onSubmit={(values) => onSubmit(values).then(close, fail)} />
    </dialog>
  );
}

interface DeleteProps extends Partial<ButtonProps>, Pick<FormProps, 'onSubmit'> {
  question: string;
  consequence: string;
  children?: ComponentChildren;
}

export function DeleteButton({
  text = common('delete'),
  variant = 'danger',
  question,
  consequence,
  children,
  ...rest
}: DeleteProps): JSX.Element {
  return (
    <DialogButton {...rest} text={text} variant={variant} title={question} submit={text} isDangerous>
      <p>{consequence}</p>
      {children}
    </DialogButton>
  );
}
