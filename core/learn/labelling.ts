import { LODGING_MODEL, type LabelSummary } from '../protocol/label.ts';
import { siteOf } from '../sites/site.ts';
import { isSamePage } from '../page/label-address.ts';

/*
 * A model has one label on a page and one on a site. Browser and companion both keep that so, by these rules:
 *
 *   in force ── a later rival ──> replaced (removed, with `replacedBy`) ── undoing the rival ──> in force
 *   in force ── removing or undoing it ──> removed ── restoring it ──> in force
 *
 * Every step is a new version of a label, so it syncs like any other, also to a browser of an older Noren.
 */

/** Texts from files have no address, so the caller must compare only those that are the same text. */
export function areRivals(a: LabelSummary, b: LabelSummary): boolean {
  if (a.id === b.id || a.model !== b.model || a.scope !== b.scope) return false;
  // Lodgings may share a site, so how far such a label reaches is known only with a page at hand.
  const isWholeSite = a.scope === 'site' && a.model !== LODGING_MODEL;
  return isWholeSite ? siteOf(a.url) === siteOf(b.url) : isSamePage(a.url, b.url);
}

/** It keeps its time: that is enough to beat the version in force, and loses to anything the user did since. */
export const replaced = (label: LabelSummary, by: LabelSummary): LabelSummary => ({
  ...label,
  removed: true,
  replacedBy: by.id,
});

/** The label as the user's removal or restoring leaves it. */
export function withRemoved(label: LabelSummary, removed: boolean, changedAt: number): LabelSummary {
  const { replacedBy: _replacedBy, ...rest } = label;
  return { ...rest, removed, changedAt };
}

/**
 * What storing a label replaces: its earlier rivals, or the label itself if a rival is later. Those of one
 * instant all stay, since a training file may give one text two classes and its order must play no part.
 */
export function replacementsFor(label: LabelSummary, near: readonly LabelSummary[]): LabelSummary[] {
  if (label.removed) return [];
  const rivals = [label, ...near.filter((other) => !other.removed && areRivals(label, other))];
  const latest = rivals.reduce((best, other) => (other.changedAt > best.changedAt ? other : best));
  return rivals
    .filter(({ changedAt }) => changedAt < latest.changedAt)
    .map((loser) => replaced(loser, latest));
}

/** Of the labels that an undone one had replaced, those that come back: the latest, if its place is still free. */
export function returning(earlier: readonly LabelSummary[], near: readonly LabelSummary[]): LabelSummary[] {
  const isBlocked = (label: LabelSummary): boolean =>
    near.some((other) => !other.removed && areRivals(label, other)) ||
    earlier.some((other) => other.changedAt > label.changedAt && areRivals(label, other));
  return earlier.filter((label) => !isBlocked(label));
}

/** Less the site labels that were given on a page with a label of its own, which is what that page teaches. */
export function teaching<Label extends LabelSummary>(inForce: readonly Label[]): Label[] {
  const isOverruled = (label: Label): boolean =>
    label.scope === 'site' &&
    inForce.some(({ scope, url }) => scope === 'page' && isSamePage(url, label.url));
  return inForce.filter((label) => !isOverruled(label));
}
