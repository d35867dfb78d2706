import { useEffect, useState } from 'preact/hooks';
import { decodeLeniently } from '../../core/page/url.ts';

/** A place in the dashboard is its address's fragment, such as `#training/news/labels`. */
export function linkTo(...steps: (string | number)[]): string {
  return `#${steps.map(encodeURIComponent).join('/')}`;
}

export function goTo(...steps: (string | number)[]): void {
  location.hash = linkTo(...steps);
}

const readPlace = (): string[] => location.hash.slice(1).split('/').map(decodeLeniently);

export function usePlace(): string[] {
  const [place, setPlace] = useState(readPlace);
  useEffect(() => {
    const follow = (): void => setPlace(readPlace());
    follow();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return place;
}
