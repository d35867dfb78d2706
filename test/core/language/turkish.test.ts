import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { WORD_TYPES } from '../../../core/language/common/language.ts';
import { loadTurkish } from '../../../core/language/tr/turkish.ts';

const turkish = await loadTurkish();

const pairs = (text: string) => text.split(/\s+/).map((pair) => pair.split(':') as [string, string]);
const rootsOf = (text: string) => turkish.words(text).map((word) => turkish.analyze(word).root);

const ROOTS = {
  'nouns lose their endings':
    'kedim:kedi kediler:kedi evlerimizdekilerden:ev odalarında:oda öğrenciydim:öğrenci',
  'consonants soften and double':
    'kitabı:kitap ağacın:ağaç çocuğu:çocuk rengi:renk hakkı:hak hissi:his suyu:su',
  'vowels drop': 'burnu:burun ağzı:ağız oğlum:oğul şehre:şehir kaybı:kayıp',
  'loanwords take front vowels': 'saati:saat kalbi:kalp rolü:rol alkolden:alkol',
  'compounds end in a possessive': 'zeytinyağına:zeytinyağı buzdolapları:buzdolabı',
  'verbs have no -mak': 'gelmek:gel okumak:oku gidiyorum:git yapılamayacağını:yap gelmeyebilir:gel',
  'verbs lose a vowel before -yor': 'başlıyor:başla söylüyor:söyle istemiyor:iste diyor:de yiyorlar:ye',
  'pronouns are irregular': 'bana:ben sana:sen onların:o bunu:bu kendisine:kendi',
  'capitals follow Turkish': 'İZMİR:izmir ILICA:ılıca PANSİYON:pansiyon IŞIK:ışık Instagram:instagram',
  'URLs have no accents': 'saglik:sağlık ogrenciler:öğrenci kitabi:kitap cocugu:çocuk Izmir:izmir',
  'a name ends at its apostrophe':
    "Ankara'nın:ankara Kayseri'de:kayseri Zxqville'de:zxqville Bakanlığı'na:bakanlık",
  'an unknown word is its own root': 'xyzzyler:xyzzyler constructor:constructor',
};

describe.each(Object.entries(ROOTS))('%s', (_, examples) => {
  test.each(pairs(examples))('%s gives %s', (word, root) => expect(turkish.analyze(word).root).toBe(root));
});

test.each(
  pairs(
    'kitaplar:noun İstanbul:noun geliyor:verb TBMM:abbreviation güzel:adjective onlar:pronoun eyvah:exclamation ve:other 2026:other',
  ),
)('%s is of type %s', (word, type) => expect(turkish.analyze(word).type).toBe(type));

test('a suffix that breaks vowel harmony is no suffix', () => {
  expect(turkish.analyze('gözlar').root).toBe('gözlar');
});

test.each(["Bodrum'da", 'Bodrum’da', 'Bodrum´da'])('%s is one word', (text) => {
  expect(rootsOf(text)).toEqual(['bodrum']);
  expect(turkish.analyze(text).root).toBe('bodrum');
});

test('English in capitals keeps its i', () => expect(rootsOf('SKI INN')).toEqual(['ski', 'inn']));

test('decomposed letters and soft hyphens do not split a word', () => {
  expect(rootsOf(`${'çocuğu'.normalize('NFD')} kitap\u00adlar`)).toEqual(['çocuk', 'kitap']);
});

test('any heap of suffixes is analysed', () => {
  const suffix = fc.constantFrom('lar', 'ı', 'n', 'da', 'ki', 'laş', 'tır', 'ıl', 'ma', 'lık', 'sa', "'");
  const word = fc.array(suffix, { maxLength: 40, size: 'max' }).map((suffixes) => `yap${suffixes.join('')}`);
  fc.assert(
    fc.property(word, (written) => {
      const { root, type } = turkish.analyze(written);
      expect(root).toMatch(/^ya/);
      expect(WORD_TYPES).toContain(type);
    }),
    { seed: 1 },
  );
});
