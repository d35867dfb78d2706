import type { JSX } from 'preact';

export function Dashboard(): JSX.Element {
  return <h1>Noren</h1>;
}
