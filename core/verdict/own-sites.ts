import { present } from '../lists.ts';
import type { Establishment } from '../protocol/establishment.ts';

export type Certainty = 'confirmed' | 'likely' | 'listed';

type Sited = Pick<Establishment, 'officialUrl' | 'confirmed' | 'candidates'>;

/** How sure an entry's official site is. "Listed" rests on one record, and no page that was read. */
export function certaintyOf({ officialUrl, confirmed, candidates }: Sited): Certainty | null {
  if (officialUrl === null) return null;
  if (confirmed) return 'confirmed';
  return candidates.some(({ url, unread }) => unread && url === officialUrl) ? 'listed' : 'likely';
}

export const ownUrlsOf = ({
  officialUrl,
  otherUrls = [],
}: Pick<Establishment, 'officialUrl' | 'otherUrls'>): string[] => present([officialUrl, ...otherUrls]);
