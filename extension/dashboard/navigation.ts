import { useEffect, useState } from 'preact/hooks';
import { decodeLeniently } from '../../core/page/url.ts';

/** The path to a screen is the address's fragment, such as `#training/news/labels`. */
export function linkTo(...steps: (string | number)[]): string {
  return `#${steps.map(encodeURIComponent).join('/')}`;
}

export function goTo(...steps: (string | number)[]): void {
  location.hash = linkTo(...steps);
}

const readPath = (): string[] => location.hash.slice(1).split('/').map(decodeLeniently);

export function usePath(): string[] {
  const [path, setPath] = useState(readPath);
  useEffect(() => {
    const follow = (): void => setPath(readPath());
    follow();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return path;
}
