import type { JSX } from 'preact';
import { sectionName } from '../../../core/messages/dashboard.ts';
import { destinationText } from '../../../core/messages/look-up.ts';
import { verdictName } from '../../../core/messages/verdict.ts';
import { welcomeText as t } from '../../../core/messages/welcome.ts';
import { background } from '../../client/background.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { badgeOf, certaintyOf, type BadgeKind } from '../../ui/badge-kind.ts';
import { ConnectionContext, useConnection } from '../companion.ts';
import { AddDestination } from '../destinations/add-destination.tsx';
import { DestinationList } from '../destinations/destination-list.tsx';
import { Card, Show } from '../parts/layout.tsx';
import { Toast } from '../parts/toast.tsx';
import { Pairing } from '../settings/pairing.tsx';
import { Switches } from '../settings/switches.tsx';
import '../styles/all.css';
import './welcome.css';

const KINDS = ['official', 'third-party', 'list', 'unsure', 'posing', 'other'] as const;

export function Welcome(): JSX.Element {
  const preferences = useLoaded(() => background.preferences(), { topics: ['preferences'] });
  return (
    <ConnectionContext.Provider value={useConnection()}>
      <main class="welcome">
        <div class="hero">
          <img src="/icon/noren.svg" alt="Noren" />
          <h1>{t('title')}</h1>
          <p class="lead">{t('lead')}</p>
        </div>
        <Card title={sectionName('destinations')} hint={destinationText('lead')}>
          <AddDestination />
          <DestinationList />
        </Card>
        <Card title={destinationText('options')} hint={destinationText('optionsHint')}>
          <Show loaded={preferences}>{(chosen) => <Switches {...chosen} />}</Show>
        </Card>
        <Card title={t('badges')} hint={t('pin')}>
          <ul class="legend">
            <LegendRow kind="official" confirmed text={t('confirmed')} />
            {KINDS.map((kind) => (
              <LegendRow key={kind} kind={kind} text={t(kind)} />
            ))}
          </ul>
        </Card>
        <Pairing />
        <Card title={t('privacy')} hint={t('privacyText')} />
        <p class="hero">
          <a class="button primary" href="/dashboard.html">
            {t('open')}
          </a>
        </p>
        <Toast />
      </main>
    </ConnectionContext.Provider>
  );
}

function LegendRow({
  kind,
  confirmed = false,
  text,
}: {
  kind: BadgeKind;
  confirmed?: boolean;
  text: string;
}): JSX.Element {
  const badge = badgeOf(kind, confirmed);
  return (
    <li>
      <span
        class="toolbar-button"
        role="img"
        aria-label={badge.text ? t('badge', { text: badge.text }) : t('noBadge')}
      >
        <img src="/icon/noren.svg" alt="" />
        {badge.text && <span style={{ background: badge.colour }}>{badge.text}</span>}
      </span>
      <div>
        <h3>
          {verdictName(kind)}
          {kind === 'official' && ` · ${certaintyOf(kind, confirmed)}`}
        </h3>
        <p class="muted">{text}</p>
      </div>
    </li>
  );
}
