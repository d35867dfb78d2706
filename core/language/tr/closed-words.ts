import type { WordType } from '../common/language.ts';
import type { State } from './grammar.ts';

/** Words, or `stem:root` where the two differ; their type; the state they start in; and their cost. */
type Group = [words: string, type: WordType, state: State, cost: number];

/** The small classes of words, and irregular stems. They are too common to leave to the lexicon. */
export const CLOSED_WORDS: Group[] = [
  ['ben sen biz siz bu şu ne kim kimse herkes nere bura şura ora hangi', 'pronoun', 'nominal', 6],
  [
    'kendi biri birbiri hiçbiri hepsi:hep birçoğu:birçok çoğu kimi kendisi:kendi',
    'pronoun',
    'possessedThird',
    6,
  ],
  ['kendi biri birbiri hiçbiri birbir:birbiri', 'pronoun', 'nominal', 7],
  ['on:o bun:bu şun:şu', 'pronoun', 'pronominal', 5],
  ['benim:ben bizim:biz neyin:ne', 'pronoun', 'locative', 6],
  [
    'bana:ben sana:sen benimle:ben bizimle:biz seninle:sen sizinle:siz bence:ben sence:sen sizce:siz bizce:biz',
    'pronoun',
    'predicate',
    6,
  ],
  ['o odur:o oydu:o', 'pronoun', 'end', 5],
  ['hepimiz:hep hepiniz:hep bazıları:bazı birileri:biri', 'pronoun', 'possessed', 7],
  [
    've veya veyahut ya yahut ama fakat ancak lakin çünkü zira eğer şayet hem ki de da ile oysa oysaki halbuki meğer madem yani hatta yoksa dahi bile üstelik ayrıca böylece sanki belki',
    'other',
    'end',
    4,
  ],
  [
    'için gibi kadar göre sonra önce beri dolayı ötürü rağmen karşın üzere dek değin dair ait itibaren diye boyunca birlikte beraber ilişkin yönelik',
    'other',
    'predicate',
    5,
  ],
  [
    'daha en çok az pek hiç hep her bazı birkaç birçok hiçbir herhangi tüm bütün böyle şöyle öyle nasıl niçin niye artık hemen henüz yine gene şimdi zaten sadece yalnızca yeniden bazen biraz işte acaba tabii aslında gerçekten birden doğrudan özellikle genellikle kesinlikle mesela',
    'other',
    'predicate',
    5.5,
  ],
  // Common nouns that would pass for a form of another word.
  ['üzer alt neden sene bakan', 'noun', 'nominal', 6.5],
  ['camii:cami sanayii:sanayi mevkii:mevki bayii:bayi', 'noun', 'possessedThird', 9],
  ['kadar', 'other', 'nominal', 9],
  ['olsun:ol', 'verb', 'end', 6],
  ['değil mi mı:mi mu:mi mü:mi', 'other', 'predicate', 5],
  ['ise:i idi:i', 'other', 'past', 6],
  ['imiş:i iken:i', 'other', 'end', 8],
  [
    'bir iki üç dört dörd:dört beş altı yedi sekiz dokuz yirmi otuz kırk elli altmış yetmiş seksen doksan milyon milyar trilyon kaç',
    'other',
    'nominal',
    7.5,
  ],
  ['on yüz bin birer:bir ikişer:iki', 'other', 'end', 7],
  [
    'birinci:bir ikinci:iki üçüncü:üç dördüncü:dört beşinci:beş altıncı:altı yedinci:yedi sekizinci:sekiz dokuzuncu:dokuz onuncu:on',
    'adjective',
    'nominal',
    7,
  ],
  ['var yok', 'adjective', 'predicate', 5],
  [
    'evet hayır ah oh of vah eyvah hey ey vay aman haydi hadi aferin bravo yahu merhaba',
    'exclamation',
    'end',
    7,
  ],
  [
    'vb vs vd bkz dr prof doç yrd av sn tel mah cad sok apt ltd şti tl km cm mm kg gr tc tbmm thy trt tdk pkk nato',
    'abbreviation',
    'end',
    8,
  ],
  ['diyor:de yiyor:ye', 'verb', 'tensed', 7],
  ['diyeceğ:de diyecek:de yiyeceğ:ye', 'verb', 'tensed', 9],
  ['diyen:de yiyen:ye diyeceğ:de', 'verb', 'participle', 8],
  ['diyebil:de yiyebil:ye', 'verb', 'active', 9],
  ['diyeme:de yiyeme:ye', 'verb', 'polar', 10],
  ['diyemez:de yiyemez:ye diyemiyor:de yiyemiyor:ye', 'verb', 'tensed', 10],
  [
    'diyerek:de diyelim:de diyeyim:de diyemem:de yiyerek:ye yiyelim:ye yiyip:ye yiyin:ye yiyince:ye',
    'verb',
    'end',
    9,
  ],
];
