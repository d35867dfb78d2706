import type { ComponentChildren, JSX } from 'preact';
import { isWebAddress, shortAddress } from './format.ts';

/** A link to an address that came from a page or a file. Anything but http(s) stays plain text. */
export function SiteLink({ url, children }: { url: string; children?: ComponentChildren }): JSX.Element {
  const text = children ?? shortAddress(url);
  if (!isWebAddress(url)) return <span>{text}</span>;
  return (
    <a href={url} target="_blank" rel="noreferrer">
      {text}
    </a>
  );
}
