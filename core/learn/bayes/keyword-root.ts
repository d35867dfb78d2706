import { UserError } from '../../errors.ts';
import { detectLanguage } from '../../language/detect.ts';
import { LANGUAGE_CODES, loadLanguage } from '../../language/languages.ts';
import { modelProblem } from '../../messages/english.ts';
import type { ModelSettings } from '../../protocol/model.ts';
import { isTooShort, isWantedType } from '../common/terms.ts';

/**
 * The root under which a page's reading would find a word that the user typed: `Işıklar` gives `ışık`. A word
 * that no page could match is refused. `sample` is text in the model's language, for a word that shows none.
 */
export async function keywordRoot(typed: string, settings: ModelSettings, sample: string): Promise<string> {
  const own = detectLanguage(typed);
  const language = await loadLanguage(LANGUAGE_CODES.includes(own) ? own : detectLanguage(sample));
  const words = language.words(typed);
  if (words.length === 0) throw new UserError(modelProblem('notAWord', { text: typed }));
  if (words.length > 1)
    throw new UserError(modelProblem('severalWords', { text: typed, words: words.join(', ') }));
  const { root, type } = language.analyze(words[0]!);
  if (isTooShort(root, settings))
    throw new UserError(modelProblem('keywordTooShort', { text: typed, count: settings.minLength }));
  if (!isWantedType(type, settings))
    throw new UserError(
      modelProblem('keywordOfOtherType', { text: typed, type, types: settings.wordTypes.join(', ') }),
    );
  return root;
}
