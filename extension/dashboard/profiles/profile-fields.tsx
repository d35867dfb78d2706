import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { profilesText as t, wordRoleName } from '../../../core/messages/profiles.ts';
import { currentLocale } from '../../../core/messages/translator.ts';
import { WORD_ROLES, type Profile, type ProfileWords } from '../../../core/protocol/profile.ts';
import { lodgingProfile } from '../../../core/profiles/profiles.ts';
import type { FormValues } from '../form-values.ts';
import { formatLanguage } from '../format.ts';
import { Input, optionsOf, Select, TextArea } from '../parts/fields.tsx';
import { MoreOptions } from '../parts/form.tsx';

/** Title words come first: they are the one list that a profile must have. */
const ROLES = WORD_ROLES.toSorted((a, b) => Number(b === 'title') - Number(a === 'title'));

/** Every language's lists are in the form, and one language is on show. */
export function ProfileFields({ profile }: { profile?: Profile }): JSX.Element {
  const { words = {}, osmTags = {}, brands = [], wikidataClasses = [], schemaTypes = [] } = profile ?? {};
  const languages = Object.keys({ ...words, ...lodgingProfile.words });
  const [shown, setShown] = useState(
    currentLocale() in words ? currentLocale() : (Object.keys(words)[0] ?? currentLocale()),
  );
  const tags = Object.entries(osmTags).flatMap(([key, values]) => values.map((value) => `${key}=${value}`));
  return (
    <>
      <Select
        label={t('language')}
        hint={t('languageHint')}
        options={optionsOf(languages, formatLanguage)}
        chosen={shown}
        onChoose={setShown}
      />
      {languages.map((language) => (
        <div key={language} hidden={language !== shown}>
          <input type="hidden" name="languages" value={language} />
          <div class="stack">
            {ROLES.map((role) => (
              <TextArea
                key={role}
                name={`${language}.${role}`}
                lang={language}
                label={wordRoleName(role)}
                defaultValue={words[language]?.[role].join(', ')}
              />
            ))}
          </div>
        </div>
      ))}
      <MoreOptions>
        <TextArea name="brands" label={t('brands')} defaultValue={brands.join(', ')} />
        <Input
          name="overtureCategories"
          label={t('overtureCategories')}
          placeholder="dentist"
          defaultValue={profile?.overture?.categories.join(', ')}
        />
        <Input
          name="osmTags"
          label={t('osmTags')}
          placeholder="amenity=dentist"
          defaultValue={tags.join(', ')}
        />
        <Input
          name="wikidataClasses"
          label={t('wikidataClasses')}
          placeholder="Q27686"
          defaultValue={wikidataClasses.join(', ')}
        />
        <Input
          name="schemaTypes"
          label={t('schemaTypes')}
          placeholder="Dentist"
          defaultValue={schemaTypes.join(', ')}
        />
      </MoreOptions>
    </>
  );
}

/** `edited` keeps the Overture lists that the form does not show. */
export function profileOf(values: FormValues, edited?: Profile): Omit<Profile, 'name' | 'version'> {
  const words: Profile['words'] = {};
  for (const language of values.all('languages')) {
    const lists = Object.fromEntries(ROLES.map((role) => [role, values.list(`${language}.${role}`)]));
    if (Object.values(lists).flat().length > 0) words[language] = lists as ProfileWords;
  }
  const osmTags = new Map<string, string[]>();
  for (const tag of values.list('osmTags')) {
    const [key = '', value = ''] = tag.split(/\s*=\s*/);
    osmTags.set(key, [...(osmTags.get(key) ?? []), value]);
  }
  const categories = values.list('overtureCategories');
  return {
    words,
    overture: categories.length > 0 ? { ...edited?.overture, categories } : undefined,
    osmTags: Object.fromEntries(osmTags),
    brands: values.list('brands'),
    wikidataClasses: values.list('wikidataClasses'),
    schemaTypes: values.list('schemaTypes'),
  };
}
