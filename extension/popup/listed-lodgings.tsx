import type { JSX } from 'preact';
import { listedText as t } from '../../core/messages/listed.ts';
import { certaintyName } from '../../core/messages/verdict.ts';
import type { Verdict, VerdictKind } from '../../core/protocol/verdict.ts';
import type { ListedView } from '../background/listed.ts';
import { background } from '../client/background.ts';
import { useLoaded } from '../ui/hooks.ts';
import { SiteLink } from '../ui/site-link.tsx';
import { SourceCredits } from '../ui/sources.tsx';
import { VerdictMark } from '../ui/verdict-mark.tsx';
import { Problem } from './problem.tsx';
import './listed-lodgings.css';

/** Results may pass for one lodging's page, but such a page suggests no more than a few others. */
const FEWEST: Partial<Record<VerdictKind, number>> = { list: 1, 'third-party': 20, unsure: 20 };

export function ListedLodgings({ tabId, verdict }: { tabId: number; verdict: Verdict }): JSX.Element {
  const fewest = FEWEST[verdict.verdict];
  const { value: lodgings = [], problem } = useLoaded(
    async () => (fewest ? background.lodgingsOnTab(tabId) : []),
    {
      inputs: [tabId, fewest],
      topics: ['tab', 'directory'],
    },
  );
  if (!fewest || lodgings.length < fewest) return <Problem text={problem} />;
  const known = lodgings.filter(({ official }) => official);
  const sources = known.flatMap((lodging) => lodging.sources);
  return (
    <details class="panel listed" name="panel" open={verdict.verdict === 'list'}>
      <summary>{t('heading', { count: lodgings.length })}</summary>
      <p class="muted">
        {known.length > 0 ? t('known', { count: known.length }) : t('noneKnown')}{' '}
        {known.length < lodgings.length / 2 && (
          <a href="dashboard.html#destinations" target="_blank">
            {t('download')}
          </a>
        )}
      </p>
      <ul tabIndex={0} aria-label={t('heading', { count: lodgings.length })}>
        {lodgings.map((lodging) => (
          <Lodging key={lodging.name} {...lodging} />
        ))}
      </ul>
      <SourceCredits sources={sources} />
    </details>
  );
}

function Lodging({ name, official }: ListedView): JSX.Element {
  return (
    <li>
      <VerdictMark kind={official ? 'official' : 'other'} confirmed={official?.certainty === 'confirmed'} />
      <div>
        {name}
        {official ? (
          <small>
            <SiteLink url={official.url} /> ·{' '}
            {official.certainty === 'listed' ? t('listed') : certaintyName(official.certainty)}
          </small>
        ) : (
          <small>{t('unknown')}</small>
        )}
      </div>
    </li>
  );
}
