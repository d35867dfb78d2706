import type { JSX } from 'preact';
import { formatNumber } from '../../../core/messages/translator.ts';

export function Figures({ figures }: { figures: [name: string, value: string | number][] }): JSX.Element {
  return (
    <dl class="figures">
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{typeof value === 'number' ? formatNumber(value) : value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Bar({ share }: { share: number }): JSX.Element {
  return (
    <span class="bar" aria-hidden="true">
      <span style={{ width: `${share * 100}%` }} />
    </span>
  );
}

interface BarsProps {
  counts: Record<string, number>;
  nameOf(key: string): string;
  format?(count: number): string;
  none: string;
}

/** Counts, largest first. */
export function Bars({ counts, nameOf, format = formatNumber, none }: BarsProps): JSX.Element {
  const rows = Object.entries(counts)
    .filter(([, count]) => count > 0)
    .sort((a, b) => b[1] - a[1]);
  const most = rows[0]?.[1];
  if (!most) return <p class="muted">{none}</p>;
  return (
    <ul class="plain-list bars">
      {rows.map(([key, count]) => (
        <li key={key}>
          <span>{nameOf(key)}</span>
          <b>{format(count)}</b>
          <Bar share={count / most} />
        </li>
      ))}
    </ul>
  );
}
