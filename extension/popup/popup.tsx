import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { popupText as t } from '../../core/messages/popup.ts';
import type { TabView } from '../background/tabs.ts';
import { background } from '../client/background.ts';
import { WEB_PAGES } from '../permissions.ts';
import { useLoaded } from '../ui/hooks.ts';
import { Answer } from './answer.tsx';
import { CrawlPanel } from './crawl-panel.tsx';
import { EmptyState } from './empty-state.tsx';
import { Footer } from './footer.tsx';
import { LabelPanel } from './label-panel.tsx';
import { ListedLodgings } from './listed-lodgings.tsx';
import { Problem } from './problem.tsx';
import { Reasons } from './reasons.tsx';
import './popup.css';

/** `popup.html?tab=7` shows another tab than the one in front, for when the popup is itself in a tab. */
async function loadTab(): Promise<{ tabId: number; view: TabView }> {
  const named = new URLSearchParams(location.search).get('tab');
  const [inFront] = await browser.tabs.query({ active: true, currentWindow: true });
  const tabId = Number(named ?? inFront?.id ?? browser.tabs.TAB_ID_NONE);
  return { tabId, view: await background.viewTab(tabId) };
}

export function Popup(): JSX.Element {
  const { value, problem } = useLoaded(loadTab, {
    topics: ['tab', 'directory', 'labels', 'models', 'preferences'],
  });
  useEffect(() => void background.syncNow(), []);
  return (
    <>
      <main>
        {value ? <Content {...value} /> : !problem && <p class="waiting muted">{t('reading')}</p>}
        <Problem text={problem} />
      </main>
      {value && <Footer view={value.view} />}
    </>
  );
}

function Content({ tabId, view }: { tabId: number; view: TabView }): JSX.Element {
  switch (view.state) {
    case 'unreadable':
      return <EmptyState heading={t('unreadable')} text={t('unreadableWhy')} />;
    case 'no-access':
      return (
        <EmptyState heading={t('noAccess')} text={t('noAccessWhy')}>
          <button class="primary" onClick={() => void browser.permissions.request({ origins: WEB_PAGES })}>
            {t('allowAccess')}
          </button>
        </EmptyState>
      );
    case 'paused':
      return (
        <EmptyState heading={t('paused')} text={t('pausedWhy', { site: view.site })}>
          <button class="primary" onClick={() => void background.setPaused(view.site, false)}>
            {t('resume')}
          </button>
        </EmptyState>
      );
    case 'judged':
      return (
        <>
          <Answer key={view.verdict.url} tabId={tabId} verdict={view.verdict} isPrivate={view.isPrivate} />
          <ListedLodgings tabId={tabId} verdict={view.verdict} />
          <Reasons verdict={view.verdict} />
          {view.isPrivate ? (
            <p class="panel muted">{t('privateWindow')}</p>
          ) : (
            <>
              <LabelPanel tabId={tabId} />
              <CrawlPanel tabId={tabId} site={view.site} isMainAction={view.verdict.verdict === 'list'} />
            </>
          )}
        </>
      );
  }
}
