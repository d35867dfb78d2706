import { fetchProblem } from '../../messages/english.ts';
import type { RenderMode } from '../../protocol/crawl.ts';
import type { Page } from '../../protocol/page.ts';
import { foldToAscii } from '../fold.ts';
import { anchorCount, textSize } from '../size.ts';
import * as wording from './wording.ts';

/** What may answer with status 200 in a page's place. A `shell` is the page itself, before its scripts ran. */
export type Wall = 'challenge' | 'login' | 'consent' | 'maintenance' | 'shell';

/** Each is a clause for the user, like a failure's detail. */
export const WALL_DETAILS: Record<Wall, string> = {
  challenge: fetchProblem('challenge'),
  login: fetchProblem('login'),
  consent: fetchProblem('consent'),
  maintenance: fetchProblem('maintenance'),
  shell: fetchProblem('shell'),
};

export const wantsRendering = (mode: RenderMode, wall: Wall | null): boolean =>
  mode === 'always' || (mode === 'auto' && wall === 'shell');

/** `scriptProblem` says why a shell stayed one when its scripts were run. */
export const wallDetail = (wall: Wall, scriptProblem?: string | null): string =>
  wall === 'shell' && scriptProblem ? fetchProblem('unbuilt', { cause: scriptProblem }) : WALL_DETAILS[wall];

/** Sizes are by `textSize`. A wall with terms to accept is at most this long. */
const LONGEST_WALL = 3000;
/** On a page this short, any sentence is what the page is there to say. */
const LONGEST_NOTICE = 500;
const LONGEST_SHELL = 200;
/** A page with this many links has a menu, and so lets its reader in. */
const MENU_LINKS = 8;

const CHALLENGE_MARKUP =
  /_cf_chl_opt|cf-browser-verification|captcha-delivery\.com|px-captcha|sgcaptcha|gokuProps|anubis_challenge|sucuri_cloudproxy_js|Incapsula incident|slowAES/;
const CAPTCHA_WIDGET = /class=["']?(?:g-recaptcha|h-captcha|cf-turnstile)/;
const PASSWORD_FIELD = /\stype=["']?password/i;
const CONTROL = /<(?:form|button)[\s>]/i;
const PORTAL_FIELD = /^(?:voucher\w*|auth_(?:user|voucher)|access_?code|(?:client|ap)_?mac|uamip|redirurl)$/i;
const SCRIPT = /<script(?![^<>]{0,200}ld\+json)[\s>]/i;
const NOTHING_INSIDE = String.raw`[^<>]{0,200}>\s{0,200}(?:<!--[^<>]{0,200}-->\s{0,200}){0,3}</`;
/** Where a framework builds its page. */
const EMPTY_MOUNT = new RegExp(
  String.raw`(?:\sid=["']?(?:root|app|__next|__nuxt|___gatsby|q-app|svelte)|<(?:app-root|[a-z]{1,20}-app))(?![\w-])${NOTHING_INSIDE}`,
  'i',
);
const EMPTY_CONTENT = new RegExp(
  String.raw`(?:\sid=["']?(?:content|main|page)|<main)(?![\w-])${NOTHING_INSIDE}`,
  'i',
);
const ASKS_FOR_SCRIPTS = /<noscript[^<>]{0,200}>(?:(?!<\/noscript)[^]){0,300}javascript(?![:"'])/i;

interface Sight {
  page: Page;
  html: string;
  size: number;
  links: number;
  /** The title and the first heading, folded. */
  headlines: string[];
  lines: string[];
}

/** The wall that an answer is, if any. Words alone make none: the page must also have little else to offer. */
export function wallOf(page: Page, html: string): Wall | null {
  const size = textSize(page, LONGEST_WALL);
  if (size >= LONGEST_WALL || page.links.some(({ kind }) => kind === 'frame')) return null;
  // A menu, a footer or a notice about cookies may stand around the place where the page is to be.
  const isUnbuilt = saysLittle(page, size) && mayBeShell(page, html) && EMPTY_MOUNT.test(html);
  const links = anchorCount(page);
  if (links >= MENU_LINKS) return isUnbuilt ? 'shell' : null;
  const headlines = [page.title, page.headings[0]?.text ?? ''].map(foldToAscii);
  const sight = { page, html, size, links, headlines, lines: page.lines.map(foldToAscii) };
  if (isChallenge(sight)) return 'challenge';
  if (isNetworkLogin(sight) || isSiteLogin(sight)) return 'login';
  if (isUnbuilt) return 'shell';
  if (isConsent(sight)) return 'consent';
  if (isMaintenance(sight)) return 'maintenance';
  return isShell(sight) ? 'shell' : null;
}

const has = (texts: string[], words: RegExp): boolean => texts.some((text) => words.test(text));

const announces = ({ headlines, lines, size, links }: Sight, words: RegExp): boolean =>
  has(headlines, words) || (size < LONGEST_NOTICE && links < 3 && has(lines, words));

function isChallenge(sight: Sight): boolean {
  const { html, size, links, headlines } = sight;
  if (size > 2 * LONGEST_NOTICE) return false;
  if (announces(sight, wording.CHALLENGE) || has(headlines, wording.CHALLENGE_TITLE)) return true;
  return CHALLENGE_MARKUP.test(html) || (size < LONGEST_SHELL && links === 0 && CAPTCHA_WIDGET.test(html));
}

/** A hotel's Wi-Fi login has the hotel's name and phone, and an inn's own page offers "free Wi-Fi". */
function isNetworkLogin({ page, html, size, links, headlines, lines }: Sight): boolean {
  const asks = (text: string): boolean => wording.LOGIN.test(text) || wording.ADMISSION.test(text);
  const asksForNetwork = (text: string): boolean => wording.NETWORK.test(text) && asks(text);
  if (headlines.some(asksForNetwork)) return true;
  if (links > 4 || !CONTROL.test(html)) return false;
  if (has(headlines, wording.NETWORK) && lines.some(asks)) return true;
  if (lines.slice(0, 6).some(asksForNetwork)) return true;
  const hasKey = PASSWORD_FIELD.test(html) || page.forms.some(({ fields }) => has(fields, PORTAL_FIELD));
  return hasKey && size < 2 * LONGEST_NOTICE && has([...headlines, ...lines], wording.NETWORK);
}

function isSiteLogin({ html, size, links, headlines }: Sight): boolean {
  const isTitled = has(headlines, wording.LOGIN);
  if (!PASSWORD_FIELD.test(html)) return isTitled && size < LONGEST_SHELL && CONTROL.test(html);
  return isTitled || (size < LONGEST_NOTICE && links < 3);
}

/** A banner on a small page is no wall: there, most of the text is about something else. */
function isConsent({ page, html, links, headlines, lines }: Sight): boolean {
  const about = lines.filter((line) => wording.CONSENT.test(line));
  if (about.length === 0) return false;
  if (has(headlines, wording.CONSENT_TITLE)) return true;
  const isNamedSo = has(headlines, wording.CONSENT) || /consent|cookiewall/i.test(page.url);
  const isAllItSays =
    about.join('').length > 0.75 * lines.join('').length && links < 3 && !page.tagCounts.img;
  return CONTROL.test(html) && (isNamedSo || isAllItSays);
}

const isMaintenance = (sight: Sight): boolean =>
  sight.size < 2 * LONGEST_NOTICE &&
  (announces(sight, wording.MAINTENANCE) ||
    (sight.size < LONGEST_SHELL && sight.links < 3 && has(sight.headlines, wording.UNFINISHED_TITLE)));

const saysLittle = ({ links }: Page, size: number): boolean =>
  size < LONGEST_SHELL ||
  (size < LONGEST_NOTICE && links.reduce((rest, { text }) => rest - text.length, size) < LONGEST_SHELL / 2);

const mayBeShell = ({ links }: Page, html: string): boolean =>
  !links.some(({ kind }) => kind === 'refresh') && SCRIPT.test(html);

/** A splash page has a script for its counter too, but it also has a way in. */
function isShell({ page, html, size, links, lines }: Sight): boolean {
  if (size >= LONGEST_SHELL || !mayBeShell(page, html)) return false;
  const isBlank = size < 30 && page.links.length === 0;
  const saysSo = links < 3 && (has(lines, wording.SCRIPTS_NEEDED) || ASKS_FOR_SCRIPTS.test(html));
  return isBlank || saysSo || EMPTY_CONTENT.test(html);
}
