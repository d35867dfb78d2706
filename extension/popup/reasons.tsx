import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { describeReason } from '../../core/messages/describe-reason.ts';
import { popupText as t } from '../../core/messages/popup.ts';
import { currentLocale } from '../../core/messages/translator.ts';
import type { Reason, Verdict } from '../../core/protocol/verdict.ts';
import { formatPhone } from '../ui/format.ts';

function sentenceOf({ code, values }: Reason): string {
  const phone = values?.phone && formatPhone(String(values.phone));
  return describeReason({ code, values: phone ? { ...values, phone } : values }, currentLocale());
}

export function Reasons({ verdict }: { verdict: Verdict }): JSX.Element | null {
  // Opening later, when a label changes the verdict, would fold the label panel under the user's hand.
  const [startsOpen] = useState(verdict.verdict !== 'list');
  const sentences = new Set(verdict.reasons.map(sentenceOf));
  if (sentences.size === 0) return null;
  return (
    <details class="panel" name="panel" open={startsOpen}>
      <summary>{t('why')}</summary>
      <ul class="reasons">
        {[...sentences].map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
    </details>
  );
}
