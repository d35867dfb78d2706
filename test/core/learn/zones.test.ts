import { expect, it } from 'vitest';
import { zonesOf } from '../../../core/learn/common/zones.ts';
import { PRESETS } from '../../../core/learn/presets.ts';
import { emptyPage } from '../../../core/page/empty.ts';

it.each([
  ['paper', 'http://www.kedi-evi.example/', 'kedi evi'],
  ['paper', 'http://www.kedi-evi.example/index.html', 'kedi evi index'],
  ['paper', 'http://www.kedi-evi.example/kuru_mama.html', 'kuru mama'],
  ['default', 'http://www.kedi-evi.example/kuru_mama.html', 'kedi evi kuru mama'],
] as const)('the %s preset reads %s as "%s"', (preset, url, text) => {
  const [zone] = zonesOf(emptyPage(url), PRESETS[preset], 1000);
  expect(zone?.text.split(/ +/)).toEqual(text.split(' '));
});
