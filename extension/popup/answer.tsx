import type { JSX } from 'preact';
import { popupText as t } from '../../core/messages/popup.ts';
import { verdictName } from '../../core/messages/verdict.ts';
import type { Verdict } from '../../core/protocol/verdict.ts';
import { background } from '../client/background.ts';
import { formatPhone } from '../ui/format.ts';
import { phoneWarning } from '../ui/official-text.ts';
import { SiteLink } from '../ui/site-link.tsx';
import { certaintyOf, badgeKindOf } from '../ui/badge-kind.ts';
import { toneOf, VerdictMark } from '../ui/verdict-mark.tsx';
import { MainAction } from './main-action.tsx';

export interface AnswerProps {
  tabId: number;
  verdict: Verdict;
  isPrivate: boolean;
}

/** The top of the popup: the verdict, the lodging and the main action. */
export function Answer(props: AnswerProps): JSX.Element {
  const { verdict } = props;
  const { confirmed, labelId, name, phones, rivals } = verdict;
  const kind = badgeKindOf(verdict);
  const certainty = labelId ? t('yourLabel') : certaintyOf(kind, confirmed);
  const isAboutOne = kind !== 'list' && kind !== 'other';
  const warning = phoneWarning(verdict);
  // Under the lodging's name, a copy's number would pass for the lodging's.
  const phone = warning ? undefined : phones[0];
  return (
    <section class={`answer ${toneOf(kind)}`}>
      <div class="verdict" role="status">
        <VerdictMark kind={kind} confirmed={confirmed || kind === 'posing'} />
        <h1>{verdictName(kind)}</h1>
        {certainty && <span class={`certainty ${confirmed ? 'confirmed' : ''}`}>{certainty}</span>}
      </div>
      {isAboutOne && (name || phone) && (
        <div>
          {name && <p class="name">{name}</p>}
          {phone && <p class="phone">{formatPhone(phone)}</p>}
        </div>
      )}
      <p class="outcome">
        <span>
          {explain(verdict)} {warning && <strong>{warning}</strong>}
        </span>
        {labelId && (
          <button class="quiet" onClick={() => void background.undoLabel(labelId)}>
            {t('undo')}
          </button>
        )}
      </p>
      {isAboutOne && <MainAction {...props} />}
      {rivals.length > 0 && (
        <div class="rivals">
          <h2>{t('rivals')}</h2>
          <ul>
            {rivals.map((url) => (
              <li key={url}>
                <SiteLink url={url} />
              </li>
            ))}
          </ul>
        </div>
      )}
    </section>
  );
}

function explain(verdict: Verdict): string {
  if (verdict.labelId) return t('explainLabel');
  const kind = badgeKindOf(verdict);
  if (kind === 'official') return t(verdict.confirmed ? 'explainOfficial' : 'explainLikelyOfficial');
  const sentence = t(`explain-${kind}`);
  const isLikely = !verdict.confirmed && certaintyOf(kind, false) !== null;
  return isLikely ? t('explainLikely', { sentence }) : sentence;
}
