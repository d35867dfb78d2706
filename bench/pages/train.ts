import { nameSignals } from '../../core/verdict/analysis/name-signals.ts';
import { lodgingProfile } from '../../core/profiles/profiles.ts';
import { phraseReader } from '../../core/profiles/vocabulary.ts';
import { hostOf } from '../../core/sites/known-hosts.ts';
import { analysePage, type PageAnalysis } from '../../core/verdict/analysis/analyse-page.ts';
import { lettersOf } from '../../core/verdict/analysis/mentions.ts';
import { answersOf } from '../../core/verdict/page/lessons.ts';
import { byQuestion, signalsOf, stemsOfPage } from '../../core/verdict/page/questions.ts';
import { measure, type Values } from '../../core/verdict/weights/signal.ts';
import type { Starter } from '../../core/verdict/weights/starter.ts';
import { stemsOf } from '../../core/verdict/weights/words.ts';
import { fitSignals } from './fit-signals.ts';
import { fitWords } from './fit-words.ts';
import { inventedPages, type SamplePage } from './sample.ts';
import { isSameName } from './scores.ts';

const PULL = 0.7;

type Read = SamplePage & { seen: PageAnalysis };

/** Names are fitted first, since the other signals ask about the name that was chosen. */
export function trainOn(real: SamplePage[]): Starter {
  const pages = [...real, ...inventedPages()];
  const readWith = (name: Values): Read[] => {
    const weights = { adjustments: { name, ...byQuestion(() => ({})) }, words: {} };
    return pages.map((row) => ({ ...row, seen: analysePage(row.page, lodgingProfile, null, weights) }));
  };
  const name = fitNames(readWith({}));
  const read = readWith(name);
  const adjustments = byQuestion((question) => {
    const choices = read.flatMap(({ label, seen, weight }) => {
      const answer = answersOf[label][question];
      if (answer === undefined) return [];
      const measured = measure(signalsOf[question], seen);
      return {
        weight,
        options: [
          { measured, isRight: answer },
          { measured: {}, isRight: !answer },
        ],
      };
    });
    return fitSignals(signalsOf[question], choices, PULL);
  });
  return { adjustments: { name, ...adjustments }, words: learnWords(read.slice(0, real.length)) };
}

function fitNames(pages: Read[]): Values {
  const choices = pages.flatMap(({ name, label, seen, weight }) => {
    if (!name || label === 'other' || label === 'list') return [];
    const options = seen.candidates.map(({ phrase, measured }) => ({
      measured,
      isRight: isSameName(name, phrase.text),
    }));
    return options.some(({ isRight }) => isRight)
      ? { weight, options: [...options, { measured: {}, isRight: false }] }
      : [];
  });
  return fitSignals(nameSignals, choices, PULL);
}

/** No word of a site's name or host may enter the model, unless the profile lists it too. */
function learnWords(pages: Read[]): Values {
  const read = phraseReader(lodgingProfile, false);
  const unlisted = (text: string): string => read(text).apartFrom('title', 'plural', 'topic', 'sections');
  const ofSites = new Set(
    pages.flatMap(({ name, seen }) => [
      ...stemsOf(unlisted(`${name ?? ''} ${lettersOf(seen.address.domain)} ${hostOf(seen.address.url)}`)),
    ]),
  );
  const examples = pages.map(({ seen, label, lang, group, weight }) => ({
    stems: stemsOfPage(seen),
    isAbout: label !== 'other',
    language: lang,
    group,
    weight,
  }));
  // Every small business has a "Contact" page, and the sample has few that are not lodgings.
  return fitWords(
    examples,
    (stem) => !ofSites.has(stem) && (!read(stem).has('pageName', 'field') || read(stem).has('topic')),
  );
}
