/** One case of one measure. */
export interface Finding {
  measure: keyof typeof MEASURES;
  /** Whether the case counts toward the measure's share, be that good or bad. */
  counts: boolean;
  isForTuning: boolean;
  detail: string;
}

/** A `good` measure's misses are the cases that do not count. */
export const MEASURES = {
  reached: {
    label: 'portal record to site, of those that the directory holds',
    target: 'at least 92%',
    good: true,
  },
  matched: { label: 'portal record to entry, with a site or without', target: '-', good: true },
  misled: { label: "portal records sent to another lodging's site", target: 'at most 1%', good: false },
  mismatched: { label: 'portal records matched to another entry', target: '-', good: false },
  doubled: { label: 'double entries after a map plus a register', target: 'at most 2%', good: false },
  merged: { label: 'records merged into an entry over 300 m away', target: '-', good: false },
  reseller: { label: 'resellers confirmed', target: '0', good: false },
  accused: { label: "a register's own sites called third-party", target: 'at most 1%', good: false },
  named: { label: 'real saved sites linked from two guides: named', target: '95%', good: true },
  confirmed: { label: 'the same: confirmed', target: '90%', good: true },
};
