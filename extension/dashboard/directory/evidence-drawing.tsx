import type { JSX } from 'preact';
import { directoryText as t, siteRoleName, sourceName } from '../../../core/messages/directory.ts';
import type { Candidate, Establishment } from '../../../core/protocol/establishment.ts';
import { RECORD_SOURCES } from '../../../core/protocol/services.ts';
import { SiteLink } from '../../ui/site-link.tsx';
import type { BadgeKind } from '../../ui/badge-kind.ts';
import { toneOf, VerdictMark } from '../../ui/verdict-mark.tsx';
import { evidenceGraph, type Voice } from './evidence-graph.ts';

const BADGE_KINDS: Record<Candidate['role'], BadgeKind> = {
  official: 'official',
  'booking-engine': 'booking-engine',
  rival: 'unsure',
  copy: 'posing',
  'third-party': 'third-party',
  gone: 'other',
};

const styleOf = ({ role }: Candidate): string =>
  `${toneOf(BADGE_KINDS[role])} ${role === 'official' ? 'own' : ''}`;

/** Two lists with lines between them. A screen reader hears each line as words instead. */
export function EvidenceDrawing({ entry }: { entry: Establishment }): JSX.Element {
  const { voices, candidates } = evidenceGraph(entry);
  const lines = voices.flatMap(({ kind, targets }, row) =>
    candidates.flatMap((candidate, target) => {
      const [from, to] = [(row + 0.5) / voices.length, (target + 0.5) / candidates.length];
      return targets.includes(target) ? (
        <path
          key={`${row} ${target}`}
          class={kind === 'ring' ? 'tone-plain' : styleOf(candidate)}
          d={`M0 ${from}C.5 ${from} .5 ${to} 1 ${to}`}
        />
      ) : (
        []
      );
    }),
  );
  return (
    <div class="evidence">
      <h3 id="voices">{t('voices')}</h3>
      <h3 id="candidates">{t('candidates')}</h3>
      <ul class="voices" aria-labelledby="voices">
        {voices.length === 0 && <li class="muted">{t('noVoices')}</li>}
        {voices.map((voice, row) => (
          <li key={row}>
            <div>
              {nameOf(voice)}
              {voice.kind === 'ring' && <small>{t('inRing')}</small>}
            </div>
            <span class="visually-hidden">
              {t('pointsTo', { sites: voice.targets.map((target) => candidates[target]?.site).join(', ') })}
            </span>
          </li>
        ))}
      </ul>
      <div class="lines">
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          {lines}
        </svg>
      </div>
      <ul class="candidates" aria-labelledby="candidates">
        {candidates.map((candidate, row) => {
          const { role, url, site, pages, linkedFrom } = candidate;
          return (
            <li key={row} class={styleOf(candidate)}>
              <VerdictMark kind={BADGE_KINDS[role]} confirmed={role === 'official' && entry.confirmed} />
              <div title={url}>
                <SiteLink url={url}>{site}</SiteLink>
                <small>
                  <b>{siteRoleName(role)}</b>
                  {pages.length > 1 && ` · ${t('pageCount', { count: pages.length })}`}
                  {linkedFrom.length > 0 && ` · ${t('linkCount', { count: linkedFrom.length })}`}
                </small>
              </div>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

function recordTitle(source: string): string {
  if (source === 'chain' || source === 'user') return sourceName(source);
  return RECORD_SOURCES.find((each) => each.source === source)?.title ?? sourceName('import');
}

function nameOf(voice: Voice): JSX.Element | string {
  if (voice.kind === 'more') return t('moreSites', { count: voice.count });
  return (
    <SiteLink url={voice.url ?? ''}>
      {voice.kind === 'record' ? recordTitle(voice.source) : voice.site}
    </SiteLink>
  );
}
