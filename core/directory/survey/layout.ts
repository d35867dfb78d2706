import type { LabelSummary } from '../../protocol/label.ts';
import type { Redirect } from './site-split.ts';

/** What a survey found out about a domain: enough to read any one of its pages. */
export interface Layout {
  /** The sites that are about one business each. */
  sites: string[];
  /** Pages inside those sites that are about someone else. */
  apart: string[];
  housePhones: string[];
  /** Texts that were taken for the name of many different establishments. */
  houseNames: string[];
  chain: boolean;
  market: boolean;
  crowded: boolean;
  /** It also describes establishments that it does not link to. */
  coversOthers: boolean;
  /** The domains that it links to; empty when they are many. */
  targets: string[];
  entrances: Redirect[];
  labels: LabelSummary[];
}
