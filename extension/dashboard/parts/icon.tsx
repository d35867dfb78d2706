import type { JSX } from 'preact';

const PATHS = {
  crawls:
    'M8 1.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M1.5 8h13M8 1.5c-3.5 3.5-3.5 9.5 0 13 3.5-3.5 3.5-9.5 0-13',
  destinations:
    'M8 14.5S3 10 3 6.5a5 5 0 0 1 10 0c0 3.5-5 8-5 8M8 4.8a1.7 1.7 0 1 0 0 3.4 1.7 1.7 0 0 0 0-3.4',
  directory: 'M3 13V3a1.5 1.5 0 0 1 1.5-1.5H13v10H4.5a1.5 1.5 0 0 0 0 3H13M6 5h4',
  training: 'M2 2h5.5l6.5 6.5L8.5 14 2 7.5zM5.2 5.2h.1',
  settings: 'M2 4.5h12M2 11.5h12M5.5 2v5M10.5 9v5',
  running: 'M5 3l8 5-8 5z',
  paused: 'M5.5 3.5v9M10.5 3.5v9',
  stopped: 'M4 4h8v8H4z',
  done: 'M3 8.5 6.5 12 13 4.5',
  warning: 'M8 3v6M8 12.5v.1',
  off: 'M4 8h8',
  close: 'M4 4l8 8M12 4l-8 8',
  back: 'M10 3 5 8l5 5',
  add: 'M8 3v10M3 8h10',
  edited: 'M2.5 13.5l1-3.5L11 2.5 13.5 5 6 12.5z',
};

export type IconName = keyof typeof PATHS;

/** Hidden from screen readers: always put words beside it. */
export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
