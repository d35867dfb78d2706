import { createHash } from 'node:crypto';
import { linkClues } from '../../../core/focus/clues.ts';
import type { Classifier } from '../../../core/learn/example.ts';
import { isConfident } from '../../../core/learn/predict.ts';
import { summarisePage } from '../../../core/directory/summarise/summarise-page.ts';
import { analysePage } from '../../../core/verdict/analysis/analyse-page.ts';
import { putThroughGate } from '../../../core/verdict/page/gate.ts';
import { judgeAnalysis } from '../../../core/verdict/page/judge.ts';
import type { LodgingModel } from '../../../core/verdict/page/lodging-model.ts';
import type { Profile } from '../../../core/profiles/profiles.ts';
import { pageFromHtml } from '../../../core/page/from-html.ts';
import { withOnwardLink } from '../../../core/page/onward.ts';
import { cleanUrl, urlKey } from '../../../core/page/url.ts';
import { isThin } from '../../../core/page/size.ts';
import { wallOf, type Wall } from '../../../core/page/walls/wall.ts';
import { pageWithZones } from '../../../core/page/with-zones.ts';
import type { ModelSnapshot, Prediction } from '../../../core/protocol/model.ts';
import type { Page, PageLink } from '../../../core/protocol/page.ts';
import type { HeaderMap } from '../../net/headers.ts';
import { decodeMarkup } from '../../net/link-encoding.ts';
import type { StoredAnalysis } from '../../pages/write.ts';
import { directivesOf, type Directives } from './directives.ts';

/** All that reading a crawl's pages depends on. Plain JSON, and the same for a whole run. */
export interface AnalysisSetup {
  profile: Profile;
  country: string | null;
  lodgingModel: LodgingModel;
  topic: { model: ModelSnapshot; focus: string[]; learn: boolean } | null;
  /** What is wanted of each link beside its address: clues for the focus, or all of it for steering. */
  linkDetail: 'none' | 'clues' | 'whole';
}

export interface FoundLink {
  url: string;
  key: string;
  kind: PageLink['kind'];
  clues: string;
}

export interface Analysis extends StoredAnalysis, Directives {
  prediction: Pick<Prediction, 'className' | 'score' | 'unlike'> | null;
  /** From 0 to 1: that the page is on the crawl's topic. */
  relevance: number;
  wall: Wall | null;
  thin: boolean;
  links: FoundLink[];
  wholeLinks?: PageLink[];
  /** Set when the model is to learn from the page. */
  lesson?: Page;
  /** Set when the markup was nested too deeply to be read as written. */
  flattened?: boolean;
}

export interface ReceivedPage {
  url: string;
  headers: HeaderMap;
  body: Uint8Array;
}

export type Analyser = (page: ReceivedPage) => Promise<Analysis>;

const MAX_LINKS = 20_000;

function linksOf(page: Page, detail: AnalysisSetup['linkDetail']): Pick<Analysis, 'links' | 'wholeLinks'> {
  const links = page.links.slice(0, MAX_LINKS);
  const clues = detail === 'clues' ? linkClues(page, links) : [];
  // Without clues, a second anchor for an address says nothing new.
  const anchored = new Set<string>();
  const found: FoundLink[] = [];
  for (const [at, { url, kind }] of links.entries()) {
    if (kind === 'anchor' && detail !== 'clues') {
      if (anchored.has(url)) continue;
      anchored.add(url);
    }
    found.push({ url, key: urlKey(url), kind, clues: clues[at] ?? '' });
  }
  return { links: found, wholeLinks: detail === 'whole' ? links : undefined };
}

function fingerprintOf({ title, lines }: Page): string | null {
  if (lines.length === 0) return null;
  return createHash('sha1')
    .update(`${title}\n${lines.join('\n')}`, 'utf16le')
    .digest('base64')
    .slice(0, 16);
}

async function classify(
  page: Page,
  classifier: Classifier,
  { focus, learn }: NonNullable<AnalysisSetup['topic']>,
): Promise<Pick<Analysis, 'prediction' | 'relevance' | 'lesson'>> {
  const prediction = await classifier.predict(page);
  const { className, score, scores, unlike } = prediction;
  const chance = scores.reduce((sum, one) => sum + (focus.includes(one.className) ? one.score : 0), 0);
  // Learned at the next fit, which can weigh a site's pages together. One by one they would teach its menus.
  const isLesson = learn && isConfident(prediction);
  const relevance = Math.min(1, unlike ? chance * 0.4 : chance);
  return { prediction: { className, score, unlike }, relevance, lesson: isLesson ? page : undefined };
}

export async function createAnalyser(setup: AnalysisSetup): Promise<Analyser> {
  const { profile, country, lodgingModel, topic, linkDetail } = setup;
  const classifier = topic && (await import('../../../core/learn/classifier.ts')).loadClassifier(topic.model);
  const selectors = topic?.model.selectors ?? [];
  return async ({ url: asked, headers, body }) => {
    const url = cleanUrl(asked) ?? asked;
    const html = decodeMarkup(body, headers['content-type']);
    const written =
      selectors.length > 0 ? await pageWithZones(html, url, selectors) : pageFromHtml(html, url);
    const page = withOnwardLink(written, html, headers.refresh);
    const seen = analysePage(page, profile, country);
    const hasPassed = putThroughGate(seen, lodgingModel);
    const judgement = judgeAnalysis(seen, lodgingModel);
    return {
      title: page.title.slice(0, 500),
      judgement,
      summary: summarisePage(seen, judgement, hasPassed),
      fingerprint: fingerprintOf(page),
      wall: judgement.gone ? null : wallOf(page, html),
      thin: isThin(page),
      flattened: page.flattened,
      ...directivesOf(page, headers),
      ...linksOf(page, linkDetail),
      ...(classifier
        ? await classify(page, classifier, topic)
        : { prediction: null, relevance: judgement.relevance }),
    };
  };
}
