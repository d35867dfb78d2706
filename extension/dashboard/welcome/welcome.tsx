import type { JSX } from 'preact';

export function Welcome(): JSX.Element {
  return <h1>Noren</h1>;
}
