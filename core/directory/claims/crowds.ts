import type { Claim } from './claim.ts';

/** A phone, an address or a site under more names than this, or a name in more places, identifies nothing. */
export const CROWD = 40;

/**
 * Whether so many different establishments hold a key that it joins none of them. Hundreds of pages that repeat
 * one hotel's details are no crowd. It reads no more of the holders than it must.
 */
export function isCrowd(key: string, holders: Iterable<Claim>): boolean {
  const variants = new Set<string>();
  for (const { id, kind, name, phones, address, position } of holders) {
    const spot = position && [position.lat.toFixed(3), position.lon.toFixed(3)];
    const variant = key.includes(' name:')
      ? [phones[0], address, spot, kind === 'record' && id]
      : [name, spot];
    if (variants.add(JSON.stringify(variant)).size > CROWD) return true;
  }
  return false;
}
