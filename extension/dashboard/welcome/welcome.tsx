import type { JSX } from 'preact';
import { verdictName } from '../../../core/messages/verdict.ts';
import { welcomeText as t } from '../../../core/messages/welcome.ts';
import { badgeOf, certaintyOf, type BadgeKind } from '../../ui/badge-kind.ts';
import { ConnectionContext, useConnection } from '../companion.ts';
import { Card } from '../parts/layout.tsx';
import { Toast } from '../parts/toast.tsx';
import { Pairing } from '../settings/pairing.tsx';
import '../styles/all.css';
import './welcome.css';

const KINDS = ['official', 'third-party', 'list', 'unsure', 'posing', 'other'] as const;

export function Welcome(): JSX.Element {
  return (
    <ConnectionContext.Provider value={useConnection()}>
      <main class="welcome">
        <div class="hero">
          <img src="/icon/noren.svg" alt="Noren" />
          <h1>{t('title')}</h1>
          <p class="lead">{t('lead')}</p>
        </div>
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
