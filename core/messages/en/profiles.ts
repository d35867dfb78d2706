export const wordRoleName = {
  title: 'What it calls itself',
  search: 'Search words',
  plural: 'What a list of them is called',
  topic: 'What its pages talk about',
  hallmarks: 'What only its pages say',
  sections: 'What its own menu offers',
  voice: 'How it speaks of itself',
};

export const profilesText = {
  lead: 'A profile is the word lists by which crawls and collections know a kind of business.',
  newProfile: 'New profile',
  importProfile: 'Import a profile',
  notAProfile: '{file} is not a profile ({problem}).',
  taken: 'There is a profile “{name}” already.',
  builtIn: 'Built in',
  edited: 'Edited by you',
  own: 'Your own',
  language: 'Language of the words',
  languageHint: 'Each language has its own lists. Separate words with commas.',
  brands: 'Names of chains',
  osmTags: 'OpenStreetMap tags',
  overtureCategories: 'Overture categories',
  wikidataClasses: 'Wikidata classes',
  schemaTypes: 'schema.org types',
  deleted: 'Your profile “{name}” was deleted.',
  propose: 'Propose words',
  proposeHint:
    'Learned from labelled pages and confirmed entries: {sites} sites of this kind, and {others} others.',
  noProposals: 'No new word stands out. Collect a region or label more pages, and ask again.',
  proposal: '{role} · {language} · on {sites} of these sites and {others} of the others',
  addTicked: 'Add the ticked words',
};
