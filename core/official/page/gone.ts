import type { Reading } from './reading.ts';

export type Gone = 'parked' | 'not-found';

/** A notice is all that such a page has to say; a longer page only mentions the words. */
const LONGEST_NOTICE = 1500;

/** Whether a page that answered 200 stands in for one that is no longer there. */
export function goneCause({ title, headlines, body, links, address }: Reading): Gone | null {
  const prominent = [title, ...headlines];
  const isShort = body.folded.length < LONGEST_NOTICE;
  const isBare = isShort && body.distinct('topic') < 4;
  const leadsToParking = links.some(({ hostKind }) => hostKind === 'parking');
  if (address.kind === 'parking' || prominent.some((phrase) => phrase.has('parked'))) return 'parked';
  if (body.has('parked') ? isShort || leadsToParking : isBare && leadsToParking) return 'parked';
  if (prominent.some((phrase) => phrase.has('missing') || /^404(?:$|\s*[-|:])/.test(phrase.folded))) {
    return 'not-found';
  }
  return isBare && body.has('missing') ? 'not-found' : null;
}
