import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isKnownThirdParty } from '../../../core/directory/choose/correction.ts';
import { UserError } from '../../../core/errors.ts';
import { common } from '../../../core/messages/dashboard.ts';
import { directoryText as t, fieldName } from '../../../core/messages/directory.ts';
import { parsePhones } from '../../../core/page/phones/phones.ts';
import { parseTypedUrl } from '../../../core/page/url.ts';
import type { Correction, Establishment } from '../../../core/protocol/establishment.ts';
import { background } from '../../client/background.ts';
import { formatPhone } from '../../ui/format.ts';
import { change } from '../companion.ts';
import type { FormValues } from '../form-values.ts';
import { ActionButton, DialogButton } from '../parts/buttons.tsx';
import { Input, TextArea, Checkbox } from '../parts/fields.tsx';
import { toast } from '../parts/toast.tsx';

type Props = { entry: Establishment };

/** Null withdraws every correction. An entry outside the collected regions exists only in the companion. */
async function send(id: string, correction: Correction | null): Promise<unknown> {
  if (await background.readEntry(id))
    return correction ? background.correctEntry(id, correction) : background.undoCorrection(id);
  return correction
    ? change('directory/correct', { id, correction })
    : change('directory/undo-correction', { id });
}

/** Applies a correction, and offers to go back to the one that the entry had before. */
export async function correct(
  entry: Establishment,
  correction: Correction,
  done: string,
  onUndone?: () => void,
): Promise<void> {
  await send(entry.id, correction);
  offerUndo(entry, done, onUndone);
}

function offerUndo({ id, correction }: Establishment, done: string, onUndone?: () => void): void {
  toast(done, async () => {
    await send(id, null);
    if (correction) await send(id, correction);
    onUndone?.();
  });
}

/** Returns the correction that still shows: one that the companion holds goes only with a sync. */
async function withdraw(id: string): Promise<Correction | undefined> {
  await send(id, null);
  if ((await background.connection()).status === 'connected') await background.syncNow();
  return (await background.readEntry(id))?.establishment.correction;
}

export function CorrectButton({ entry }: Props): JSX.Element {
  const [doubted, setDoubted] = useState<string | null>(null);
  const save = async (values: FormValues): Promise<void> => {
    const correction = changesOf(entry, values);
    const url = correction.officialUrl && parseTypedUrl(correction.officialUrl);
    if (url && isKnownThirdParty(url, entry) && !(url === doubted && values.isTicked('anyway'))) {
      setDoubted(url);
      throw new UserError(t('thirdPartySite', { url }));
    }
    if (Object.keys(correction).length > 0) await correct(entry, correction, t('correctionSaved'));
  };
  return (
    <DialogButton variant="primary" text={t('correct')} title={t('correctTitle')} onSubmit={save}>
      <p class="muted">{t('correctHint')}</p>
      <Input name="name" label={fieldName('name')} defaultValue={entry.name ?? ''} required={!!entry.name} />
      <Input
        name="officialUrl"
        label={fieldName('officialUrl')}
        hint={t('siteHint')}
        defaultValue={entry.officialUrl ?? ''}
        inputMode="url"
      />
      {entry.officialUrl && !entry.confirmed && <Checkbox name="vouch" label={t('vouch')} />}
      {doubted && <Checkbox key={doubted} name="anyway" label={t('ownAnyway')} />}
      <TextArea
        name="phones"
        label={fieldName('phones')}
        hint={common('onePerLine')}
        defaultValue={entry.phones.map(formatPhone).join('\n')}
      />
      <Input name="address" label={fieldName('address')} defaultValue={entry.address ?? ''} />
    </DialogButton>
  );
}

/** Only what the user changed, so that the other fields go on following the evidence. */
function changesOf(entry: Establishment, values: FormValues): Correction {
  const name = values.text('name');
  const address = values.text('address') || null;
  const officialUrl = values.text('officialUrl') || null;
  const phones = values.list('phones').flatMap((text) => phonesIn(text, entry));
  return {
    ...(name && name !== entry.name && { name }),
    ...(address !== entry.address && { address }),
    ...((officialUrl !== entry.officialUrl || values.isTicked('vouch')) && { officialUrl }),
    ...(phones.join() !== entry.phones.join() && { phones }),
  };
}

function phonesIn(text: string, { phones, country }: Establishment): string[] {
  const untouched = phones.find((phone) => formatPhone(phone) === text);
  const found = untouched ? [untouched] : parsePhones(text, country);
  if (found.length === 0) throw new UserError(t('badPhone', { text }));
  return found;
}

export function HideButton({ entry }: Props): JSX.Element {
  const { hidden, ...others } = entry.correction ?? {};
  const hide = (): Promise<void> => correct(entry, { hidden: true }, t('wasHidden'));
  const show = async (): Promise<void> => {
    if (Object.keys(others).length > 0 || (await withdraw(entry.id))) await send(entry.id, { hidden: false });
    offerUndo(entry, t('correctionSaved'));
  };
  return <ActionButton text={t(hidden ? 'unhide' : 'hide')} onPress={hidden ? show : hide} />;
}

export function WithdrawButton({ entry }: Props): JSX.Element {
  const onPress = async (): Promise<void> =>
    offerUndo(entry, t((await withdraw(entry.id)) ? 'withdrawnLater' : 'withdrawn'));
  return <ActionButton variant="quiet" text={t('withdraw')} onPress={onPress} />;
}
