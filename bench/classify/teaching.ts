import { escapeUTF8 } from 'entities/escape';
import { catchUp } from '../../core/learn/catch-up.ts';
import { fitClassifier } from '../../core/learn/classifier.ts';
import { classesOf } from '../../core/learn/common/calibration.ts';
import { testClassifier } from '../../core/learn/evaluate.ts';
import type { Classifier, Example } from '../../core/learn/example.ts';
import { isConfident } from '../../core/learn/predict.ts';
import { newDefinition, PRESETS } from '../../core/learn/presets.ts';
import { lessonsFrom } from '../../core/learn/self-teaching.ts';
import { pageFromHtml } from '../../core/page/from-html.ts';
import type { PresetName } from '../../core/protocol/model.ts';
import { seededRandom, shuffled } from '../../core/random.ts';
import { mean } from './accuracy.ts';
import type { Corpus } from './corpora.ts';

const ofClass = (examples: Example[], name: string): Example[] =>
  examples.filter(({ className }) => className === name);

async function score(classifier: Classifier, test: Example[]): Promise<{ accuracy: number; unlike: number }> {
  const outcomes = await testClassifier(classifier, test);
  return {
    accuracy: mean(outcomes.map(({ actual, prediction }) => Number(actual === prediction.className))),
    unlike: mean(outcomes.map(({ prediction }) => Number(prediction.unlike))),
  };
}

export interface BrowserLearning {
  companion: number;
  /** The worst of three orders: class after class, the same backwards, and shuffled. */
  browser: number;
  unlike: number;
  /** With half of the labels from a training file, which the browser cannot fit again, and the rest made offline. */
  onTop: number;
}

export async function browserLearning({ train, test }: Corpus, size: number): Promise<BrowserLearning> {
  const pool = shuffled(train, seededRandom(1));
  const byClass = classesOf(pool).map((name) => ofClass(pool, name).slice(0, size));
  const labels = byClass.flat();
  const definition = newDefinition('bench');
  const alone = [];
  for (const held of [labels, labels.toReversed(), shuffled(labels, seededRandom(2))])
    alone.push(
      await score(await catchUp({ name: 'bench', held, unsent: held, undone: 0, hasOthers: false }), test),
    );
  const half = Math.ceil(size / 2);
  const snapshot = (
    await fitClassifier(
      definition,
      byClass.flatMap((own) => own.slice(0, half)),
    )
  ).snapshot();
  const held = byClass.flatMap((own) => own.slice(half));
  const onTop = await catchUp({ name: 'bench', snapshot, held, unsent: held, undone: 0, hasOthers: true });
  return {
    companion: (await score(await fitClassifier(definition, labels), test)).accuracy,
    browser: Math.min(...alone.map(({ accuracy }) => accuracy)),
    unlike: Math.max(...alone.map(({ unlike }) => unlike)),
    onTop: (await score(onTop, test)).accuracy,
  };
}

/** Of each of four classes: 145 labels, and a site of 200 pages. */
const LABELS = [60, 40, 25, 20];
const CRAWLED = [140, 30, 20, 10];
const TESTED_A_CLASS = 100;

/** Puts articles into one site's pages, with its menu, its teasers for other articles and its footer. */
function newsSite(classes: string[], teasers: Example[]): (article: Example, at: number) => Example {
  const link = (text: string, at: number): string => `<li><a href="/${at}">${escapeUTF8(text)}</a>`;
  const startOf = ({ page }: Example): string => escapeUTF8(page.lines.join(' ').slice(0, 90));
  return (article, at) => {
    const html = `<title>${startOf(article).slice(0, 40)} | Yeni Sabah Postası</title>
      <nav><ul>${['Ana sayfa', ...classes, 'Yazarlar', 'Abone ol'].map(link).join('')}</ul></nav>
      ${article.page.lines.map((line) => `<p>${escapeUTF8(line)}`).join('')}
      <div>${teasers.map((teaser) => `<p>${startOf(teaser)}`).join('')}</div>
      <footer>Yeni Sabah Postası. Tüm hakları saklıdır. Künye, iletişim, gizlilik ve çerez politikası</footer>`;
    return { ...article, page: pageFromHtml(html, `http://sabah-postasi.example/haber/${at}`) };
  };
}

export interface Accuracies {
  before: number;
  after: number;
  /** After learning every confident page as it is. */
  unguarded: number;
}

/** Accuracy before and after a crawl with `--learn`: on further pages of the site, and on articles from elsewhere. */
export async function selfTeaching(
  { train, test }: Corpus,
  preset: PresetName,
  seed: number,
): Promise<Record<'site' | 'elsewhere', Accuracies>> {
  const random = seededRandom(seed);
  const classes = shuffled(classesOf(train), random).slice(0, LABELS.length);
  const pools = classes.map((name) => shuffled(ofClass(train, name), random));
  const take = (counts: number[]): Example[] => pools.flatMap((pool, at) => pool.splice(0, counts[at]));
  const labels = take(LABELS);
  const onSite = newsSite(classes, take([3, 1, 1, 1]));
  const definition = newDefinition('bench', PRESETS[preset]);
  const before = await fitClassifier(definition, labels);

  const taught: Example[] = [];
  for (const { page } of shuffled(take(CRAWLED), random).map(onSite)) {
    const prediction = await before.predict(page);
    if (isConfident(prediction)) taught.push({ page, className: prediction.className });
  }
  const { examples, siteText } = await lessonsFrom(taught, classes);
  const after = await fitClassifier({ ...definition, siteText }, [...labels, ...examples]);
  const unguarded = await fitClassifier(definition, [...labels, ...taught]);
  const compare = async (pages: Example[]): Promise<Accuracies> => ({
    before: (await score(before, pages)).accuracy,
    after: (await score(after, pages)).accuracy,
    unguarded: (await score(unguarded, pages)).accuracy,
  });
  const articles = classes.flatMap((name) => ofClass(test, name).slice(0, TESTED_A_CLASS));
  return { site: await compare(articles.map(onSite)), elsewhere: await compare(articles) };
}
