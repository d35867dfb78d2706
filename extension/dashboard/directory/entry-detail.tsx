import type { ComponentChildren, JSX } from 'preact';
import { describeReason } from '../../../core/messages/describe-reason.ts';
import { sectionName } from '../../../core/messages/dashboard.ts';
import { directoryText as t, fieldName, statusName } from '../../../core/messages/directory.ts';
import { currentLocale } from '../../../core/messages/translator.ts';
import { isPaperAnswer, type Establishment } from '../../../core/protocol/establishment.ts';
import { formatPhone } from '../../ui/format.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { SiteLink } from '../../ui/site-link.tsx';
import { RecheckEntry } from './recheck.tsx';
import { useIsConnected } from '../companion.ts';
import { formatDate } from '../format.ts';
import { Chip, EditedChip } from '../parts/chip.tsx';
import { Heading } from '../parts/heading.tsx';
import { Card, Empty, Show } from '../parts/layout.tsx';
import { CorrectButton, HideButton, WithdrawButton } from './corrections.tsx';
import { Credits, EntryStatus } from './entry-parts.tsx';
import { EvidenceDrawing } from './evidence-drawing.tsx';
import { findEntry } from './find-entries.ts';
import { LookUpButton } from './look-up.tsx';

type Props = { entry: Establishment };

export function EntryDetail({ id }: { id: string }): JSX.Element {
  const isConnected = useIsConnected();
  const loaded = useLoaded(() => findEntry(id, isConnected), {
    inputs: [isConnected],
    topics: ['directory'],
  });
  const back = { href: '#directory', text: sectionName('directory') };
  return (
    <Show loaded={loaded}>
      {({ entry, origin }) =>
        entry ? (
          <>
            <Heading
              title={entry.name ?? t('unnamed')}
              back={back}
              lead={
                <span class="row">
                  <EntryStatus entry={entry} />
                  {origin === 'import' && <Chip tone="plain">{t('imported')}</Chip>}
                </span>
              }
            >
              {!isPaperAnswer(id) && (
                <>
                  {isConnected && origin === 'companion' && !entry.confirmed && (
                    <LookUpButton known={entry} />
                  )}
                  {isConnected && origin === 'companion' && entry.officialUrl && <RecheckEntry id={id} />}
                  <HideButton entry={entry} />
                  <CorrectButton entry={entry} />
                </>
              )}
            </Heading>
            {isPaperAnswer(id) && <p class="note tone-plain">{t('paperAnswer')}</p>}
            <Card title={t('details')} actions={entry.correction && <WithdrawButton entry={entry} />}>
              <Details entry={entry} />
            </Card>
            {entry.changes.length > 0 && <Changes entry={entry} />}
            <Evidence entry={entry} />
            <Credits entries={[entry]} />
          </>
        ) : (
          <>
            <Heading title={sectionName('directory')} back={back} />
            <Empty text={t('noEntry')} />
          </>
        )
      }
    </Show>
  );
}

function Details({ entry }: Props): JSX.Element {
  const {
    officialUrl,
    otherUrls = [],
    phones,
    address,
    aliases,
    position,
    checkedAt,
    correction = {},
  } = entry;
  const facts: [Parameters<typeof fieldName>[0], ComponentChildren][] = [
    ['name', 'name' in correction && entry.name],
    ['officialUrl', officialUrl ? <SiteLink url={officialUrl} /> : statusName('no-site')],
    [
      'otherUrls',
      otherUrls.length > 0 &&
        otherUrls.map((url) => (
          <div key={url}>
            <SiteLink url={url} />
          </div>
        )),
    ],
    ['phones', phones.map(formatPhone).join(', ')],
    ['address', address],
    ['aliases', aliases.join(', ')],
    ['position', position && `${position.lat.toFixed(5)}, ${position.lon.toFixed(5)}`],
    ['checkedAt', formatDate(checkedAt)],
  ];
  return (
    <dl class="facts">
      {facts
        .filter(([field, value]) => value || field in correction)
        .map(([field, value]) => (
          <div key={field}>
            <dt>{fieldName(field)}</dt>
            <dd>
              <span>{value || '–'}</span>
              {field in correction && <EditedChip text={statusName('corrected')} />}
            </dd>
          </div>
        ))}
    </dl>
  );
}

function Changes({ entry }: Props): JSX.Element {
  return (
    <Card title={t('changes')}>
      <ul class="plain-list">
        {entry.changes.map(({ at, reason }, index) => (
          <li key={index} class="note tone-third-party">
            {describeReason(reason, currentLocale())}
            <small>{formatDate(at)}</small>
          </li>
        ))}
      </ul>
    </Card>
  );
}

function Evidence({ entry }: Props): JSX.Element {
  return (
    <Card title={t('evidence')}>
      {entry.candidates.length > 0 ? (
        <EvidenceDrawing entry={entry} />
      ) : (
        <p class="muted">{t('noCandidates')}</p>
      )}
      <ul class="reasons">
        {entry.evidence.map(({ reason, from, to }, index) => (
          <li key={index}>
            {describeReason(reason, currentLocale())}
            <small>
              {from && <SiteLink url={from} />}
              {from && to && from !== to && ' → '}
              {to && from !== to && <SiteLink url={to} />}
            </small>
          </li>
        ))}
      </ul>
    </Card>
  );
}
