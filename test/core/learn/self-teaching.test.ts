import { expect, it } from 'vitest';
import { fitClassifier, loadClassifier } from '../../../core/learn/classifier.ts';
import { newDefinition } from '../../../core/learn/presets.ts';
import { lessonsFrom } from '../../../core/learn/self-teaching.ts';
import { pageFromHtml } from '../../../core/page/from-html.ts';
import { examplesOf, topicRows } from '../../support/topics.ts';

const article = (className: string, at: number) => ({
  className,
  page: pageFromHtml(
    `<title>Story ${className} ${at} | The Daily Post</title><nav><a href="/">Front page</a></nav>
     <p>Text of ${className} ${at}<p>Subscribe today`,
    `http://post.example/${className}/${at}`,
  ),
});
const taught = [...[0, 1, 2, 3].map((at) => article('sport', at)), article('health', 0)];

it('takes equally many pages of each class, without what their site shares', async () => {
  const { examples: lessons } = await lessonsFrom(taught, ['sport', 'health']);
  expect(lessons.map(({ className, page }) => [className, page.url, page.title, page.lines])).toEqual([
    ['sport', '', 'Story sport 0', ['Text of sport 0']],
    ['health', '', 'Story health 0', ['Text of health 0']],
  ]);
});

it('takes none while a class has none, and all for a model of one class', async () => {
  expect((await lessonsFrom(taught, ['sport', 'health', 'politics'])).examples).toEqual([]);
  expect((await lessonsFrom(taught, ['sport'])).examples).toHaveLength(4);
});

it('stops reading what all of a site’s pages say, on that site alone', async () => {
  const onSite = (host: string, text: string) =>
    pageFromHtml(`<p>${text}<p>Our violin, piano, choir, guitar and drum concert`, `http://${host}/a`);
  const crawled = topicRows(4, 2).map(({ text }) => ({
    className: 'music',
    page: onSite('post.example', text),
  }));
  const { siteText } = await lessonsFrom(crawled, ['cooking', 'music', 'sailing']);
  const fitted = await fitClassifier({ ...newDefinition('m'), siteText }, examplesOf(topicRows(10)));
  const classOn = async (host: string) =>
    (await loadClassifier(fitted.snapshot()).predict(onSite(host, 'Soup with garlic'))).className;
  expect([await classOn('post.example'), await classOn('other.example')]).toEqual(['cooking', 'music']);
});
