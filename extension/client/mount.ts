import { h, render, type FunctionComponent } from 'preact';
import browser from 'webextension-polyfill';
import { currentLocale } from '../../core/messages/translator.ts';
import { onChange } from '../messaging/changes.ts';
import { background } from './background.ts';
import '../ui/base.css';
import { chooseLocale } from '../ui/i18n.ts';

/** Draws a screen into `<div id="root">` in the user's language, and again when that changes. */
export async function mountScreen(Screen: FunctionComponent): Promise<void> {
  const root = document.getElementById('root') as HTMLElement;
  const draw = async (): Promise<void> => {
    // If the store cannot be opened, the screen's own first question will say why.
    const preferences = await background.preferences().catch(() => null);
    chooseLocale(preferences?.language ?? 'auto', browser.i18n.getUILanguage());
    document.documentElement.lang = currentLocale();
    render(h(Screen, { key: currentLocale() }), root);
  };
  onChange(['preferences'], () => void draw());
  await draw();
}
