import type { PageScan } from './scan.ts';
import type { Phrase } from '../../profiles/vocabulary.ts';

export type Gone = 'parked' | 'not-found';

/** A notice is all that such a page has to say; a longer page only mentions the words. */
const LONGEST_NOTICE = 1500;

/** Whether a page that answered 200 stands in for one that is no longer there. */
export function goneCause({
  page,
  read,
  title,
  headlines,
  body,
  links,
  address,
  menu,
}: PageScan): Gone | null {
  const prominent = [title, ...headlines];
  const isShort = body.folded.length < LONGEST_NOTICE;
  const leadsToParking = links.some(({ hostKind }) => hostKind === 'parking');
  if (address.kind === 'parking' || prominent.some((phrase) => phrase.has('parked'))) return 'parked';
  const parkingSigns = [body.has('parked'), leadsToParking, isShort && menu.sections === 0];
  if (parkingSigns.filter(Boolean).length >= 2) return 'parked';

  const isError = (phrase: Phrase): boolean =>
    phrase.has('missing') || /^(?:404\W*)?(?:404|not found|nothing found)(?:$|\s*[-–|:])/.test(phrase.folded);
  if (prominent.some(isError)) return 'not-found';
  if (!body.has('missing')) return null;
  return isShort || page.headings.slice(0, 6).some(({ text }) => isError(read(text))) ? 'not-found' : null;
}
