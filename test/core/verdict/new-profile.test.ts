import * as v from 'valibot';
import { expect, test } from 'vitest';
import { pageFromHtml } from '../../../core/page/from-html.ts';
import { ProfileSchema } from '../../../core/protocol/profile.ts';
import { judgePage } from '../../../core/verdict/page/judge.ts';
import { html, jsonLd, menu } from './specimens.ts';

const profile = v.parse(ProfileSchema, {
  name: 'dentist',
  words: { ja: { title: ['歯科医院', 'デンタルクリニック'] }, en: { title: ['dental clinic'] } },
});

function judge(name: string, head = '') {
  const body = `${menu('診療案内', 'アクセス')}<h1>${name}</h1><p>診療時間 9-18時。ご予約はお電話で。</p>
    <p>北海道虻田郡倶知安町山田12-3</p><p>TEL 0136-22-0142</p>`;
  return judgePage(pageFromHtml(html(name, body, head), 'http://k7m2.example/'), { profile });
}

test.each(['さくら歯科医院', 'もりデンタルクリニック', '歯科医院 ひかり', 'Larch Dental Clinic'])(
  "a profile's own words beat the built-in kinds of business: %s",
  (name) => {
    expect(judge(name)).toMatchObject({ kind: 'official', name });
    expect(judge(name, jsonLd({ '@type': 'Dentist', name }))).toMatchObject({ kind: 'official', name });
  },
);

test.each(['さくら薬局', 'ホテル青葉', 'もり内科クリニック'])('%s is still no dentist', (name) => {
  expect(judge(name).kind).toBe('other');
});
