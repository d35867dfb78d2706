import * as v from 'valibot';
import { PageSchema } from './page.ts';

/** The built-in model behind the badge. Its classes are the verdicts, less `unsure`. */
export const LODGING_MODEL = 'lodging';

/** A label without its page: enough to list it and to let it decide a verdict. */
export const LabelSummarySchema = v.object({
  /** Made where the label is made, so that sending it twice stores it once. */
  id: v.pipe(v.string(), v.nonEmpty()),
  model: v.pipe(v.string(), v.nonEmpty()),
  className: v.pipe(v.string(), v.nonEmpty()),
  scope: v.picklist(['page', 'site']),
  /** Empty for a text that came from a file. */
  url: v.string(),
  title: v.string(),
  /** Milliseconds since 1970. Of two versions of a label, the later wins. */
  changedAt: v.number(),
  /** An undone label stays as a marker, so that the undo reaches every browser. */
  removed: v.boolean(),
  /** On a removed label: the one that took its place, whose undo brings it back. */
  replacedBy: v.optional(v.string()),
});

export const LabelSchema = v.object({
  ...LabelSummarySchema.entries,
  page: v.nullable(PageSchema),
  /** The page's markup, if at hand: with it, a tag that the user adds later applies to this label too. */
  html: v.optional(v.string()),
});

export type LabelSummary = v.InferOutput<typeof LabelSummarySchema>;
export type Label = v.InferOutput<typeof LabelSchema>;

/** At the same instant an undo wins, then the greater class name, so the order of arrival plays no part. */
export function isLater(label: LabelSummary, other: LabelSummary): boolean {
  if (label.changedAt !== other.changedAt) return label.changedAt > other.changedAt;
  return label.removed !== other.removed ? label.removed : label.className > other.className;
}
