import type { JSX } from 'preact';
import { popupText as t } from '../../core/messages/popup.ts';
import { background } from '../client/background.ts';
import { useLoaded } from '../ui/hooks.ts';

/** What a topic model makes of the page, or what the user has told it. */
export function TopicGuess({ tabId, model }: { tabId: number; model: string }): JSX.Element | null {
  const describe = async (): Promise<string | null> => {
    const label = await background.labelOfTab(tabId, model);
    if (label) return t('topicLabelled', { name: label.className });
    const guess = await background.classifyTab(tabId, model);
    return guess && t(guess.unlike ? 'guessUnlike' : 'guess', { name: guess.className });
  };
  const { value } = useLoaded(describe, { topics: ['labels', 'models'] });
  if (!value) return null;
  return (
    <p class="panel topic-guess">
      <b>{model}</b> {value}
    </p>
  );
}
