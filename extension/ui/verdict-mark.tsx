import type { JSX } from 'preact';
import type { BadgeKind } from './badge-kind.ts';

const TICK = 'M3 8.5 6.5 12 13 4.5';

/** The toolbar's marks, drawn: fonts differ too much to show them at this size. */
const MARKS: Record<BadgeKind, { path: string; tone: string }> = {
  official: { path: TICK, tone: 'official' },
  'booking-engine': { path: TICK, tone: 'official' },
  'third-party': { path: 'M4 12 12 4M6 4h6v6', tone: 'third-party' },
  list: { path: 'M3 4h10M3 8h10M3 12h10', tone: 'list' },
  unsure: { path: 'M5 5.2a3 3 0 1 1 4.6 2.5C8.6 8.3 8 8.8 8 10M8 13.4v.1', tone: 'unsure' },
  posing: { path: 'M8 2.5V9.5M8 13.4v.1', tone: 'danger' },
  other: { path: 'M4 8h8', tone: 'plain' },
};

/** The class that sets `--tone` and `--tone-soft` to the verdict's colours. */
export function toneOf(kind: BadgeKind): string {
  return `tone-${MARKS[kind].tone}`;
}

/** Hidden from screen readers: always put the verdict's name beside it. It scales with the font size. */
export function VerdictMark({
  kind,
  confirmed = false,
}: {
  kind: BadgeKind;
  confirmed?: boolean;
}): JSX.Element {
  return (
    <span class={`verdict-mark ${toneOf(kind)} ${confirmed ? 'confirmed' : ''}`} aria-hidden="true">
      <svg viewBox="0 0 16 16" fill="none" stroke="currentColor" stroke-width="2">
        <path d={MARKS[kind].path} stroke-linecap="round" stroke-linejoin="round" />
      </svg>
    </span>
  );
}
