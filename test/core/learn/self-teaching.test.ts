import { expect, it } from 'vitest';
import { lessonsFrom } from '../../../core/learn/self-teaching.ts';
import { pageFromHtml } from '../../../core/page/from-html.ts';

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
  const lessons = await lessonsFrom(taught, ['sport', 'health']);
  expect(lessons.map(({ className, page }) => [className, page.url, page.title, page.lines])).toEqual([
    ['sport', '', 'Story sport 0', ['Text of sport 0']],
    ['health', '', 'Story health 0', ['Text of health 0']],
  ]);
});

it('takes none while a class has none, and all for a model of one class', async () => {
  expect(await lessonsFrom(taught, ['sport', 'health', 'politics'])).toEqual([]);
  expect(await lessonsFrom(taught, ['sport'])).toHaveLength(4);
});
