const IRREGULAR = new Map(
  [
    'men:man women:woman children:child people:person feet:foot teeth:tooth mice:mouse lives:life wives:wife',
    'knives:knife leaves:leaf halves:half shelves:shelf wolves:wolf theses:thesis analyses:analysis crises:crisis',
    'buses:bus viruses:virus campuses:campus movies:movie cookies:cookie skis:ski taxis:taxi menus:menu',
    'went:go gone:go goes:go going:go made:make took:take taken:take gave:give given:give came:come got:get',
    'saw:see seen:see said:say told:tell found:find thought:think taught:teach bought:buy brought:bring built:build',
    'wrote:write written:write ran:run won:win lost:lose held:hold kept:keep paid:pay sold:sell sent:send met:meet',
    'knew:know known:know grew:grow grown:grow began:begin begun:begin became:become led:lead spent:spend',
    'used:use using:use died:die dying:die added:add adding:add created:create creating:create agreed:agree',
  ]
    .flatMap((line) => line.split(' '))
    .map((pair) => pair.split(':') as [string, string]),
);

/** Words that only look inflected. */
const WHOLE = new Set(
  'news series species lens gas morning evening during nothing something anything everything ceiling wedding building lodging hundred united sacred'.split(
    ' ',
  ),
);

/** Where English spelling wants the silent e back: hop(e), relat(e), danc(e), handl(e), continu(e). */
const LOST_E =
  /^[^aeiouy]*[aeiouy][^aeiouwxy]$|(?:[^aeo]at|[^aeo][iu]d|[^aeo]in|[^aeo][aiu]r|[^aeo]ut|[^aeo]um|[^aeo]ib|[^aeo][aio]k|[^aeo]ul|uir|[cvu]|[^s]s|[^z]z|[^ng]g|[ae]ng|[bcdfgkptz]l)$/;

export function singular(word: string): string {
  if (word.length < 4 || !word.endsWith('s') || /(?:ss|us|is|ics)$/.test(word)) return word;
  if (/..ies$/.test(word)) return `${word.slice(0, -3)}y`;
  return word.slice(0, /(?:ss|x|zz|ch|sh)es$/.test(word) ? -2 : -1);
}

function withoutVerbEnding(word: string): string {
  if (/..ied$/.test(word)) return `${word.slice(0, -3)}y`;
  const stem = /^(.*[aeiouy].*)(?:(?<!e)ed|ing)$/.exec(word)?.[1];
  if (!stem || stem.length < 3) return word;
  if (/([bdgmnprt])\1$/.test(stem)) return stem.slice(0, -1);
  return LOST_E.test(stem) ? `${stem}e` : stem;
}

/** A lower-case word without its inflection. Derived words stay whole: university is not universe. */
export function rootOf(word: string): string {
  if (WHOLE.has(word)) return word;
  const one = IRREGULAR.get(word) ?? singular(word);
  return WHOLE.has(one) ? one : (IRREGULAR.get(one) ?? withoutVerbEnding(one));
}
