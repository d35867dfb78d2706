export const backgroundText = {
  badCode: 'That is not a pairing code. Run “noren pair” and paste what it prints.',
  refusedCode: 'That code is wrong, used or too old. Run “noren pair” for a new one.',
  privateWindow: 'Noren keeps nothing from a private window.',
  unreadable: 'Noren cannot read this page.',
  badName: 'A name needs 1 to 200 characters.',
  builtInName: '“{name}” is the name of the built-in model. Choose another.',
  noEntry: 'That entry is no longer in the directory.',
  badAddress: '{address} is not a web address.',
  noSources: 'All sources are off. Turn one on in the settings.',
  noLocators: 'Finding a place takes Wikidata or OpenStreetMap. Turn one on in the settings.',

  noticeHeading: 'This is not the official site of {name}',
  noticeHeadingUnnamed: 'This is not the lodging’s official site',
  noticeSite: 'The official site, as confirmed by Noren, is {site}',
  dismiss: 'Dismiss',

  menuLabel: 'Label this page as',
  menuUndo: 'Undo my label',
  menuCrawl: 'Crawl from this page',
};
