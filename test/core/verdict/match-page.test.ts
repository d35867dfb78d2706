import { expect, test } from 'vitest';
import { pageFromHtml } from '../../../core/page/from-html.ts';
import { lodgingProfile } from '../../../core/profiles/profiles.ts';
import { analysePage } from '../../../core/verdict/analysis/analyse-page.ts';
import { matchPage } from '../../../core/verdict/match-page.ts';
import { judgeAnalysis } from '../../../core/verdict/page/judge.ts';
import { entryNamed } from '../../support/entries.ts';
import { html } from './specimens.ts';

const aliases = ['Corvane Hotels'];
const known = entryNamed('Corvane Larchwood Terrace', {
  aliases,
  phones: ['+441768772301'],
  address: '4 Lake Road, Keswick',
  officialUrl: 'https://corvane.example/',
  confirmed: true,
});

test.each([
  ['a sister house', 'Corvane Marrowby Quay', '+441947602000', '19 Pier Street, Whitby', false],
  ['a sister house with no name of its own', 'Corvane', '+441947602000', '19 Pier Street, Whitby', false],
  ['its head office', 'Corvane Larchwood Terrace', '+441947602000', '19 Pier Street, Whitby', true],
  ['its restaurant', 'Corvane Marrowby Quay', '+441947602000', '4 Lake Road, Keswick', true],
])('on a chain’s site that is held for one house, the page of %s', (_, name, phone, address, isItsPage) => {
  const page = pageFromHtml(html(name, `<h1>${name}</h1>`), 'https://corvane.example/more/');
  const judgement = judgeAnalysis(analysePage(page, lodgingProfile));
  const about = { kind: 'official' as const, name, aliases, ownPhones: [phone], address };
  expect(Boolean(matchPage(page, { ...judgement, ...about }, [known])?.candidate)).toBe(isItsPage);
});
