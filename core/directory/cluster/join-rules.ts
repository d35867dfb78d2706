import type { Group, Relation } from './group.ts';
import { overlaps } from '../../lists.ts';

/** A ground for taking two groups to be one establishment. */
export type JoinRule = (relation: Relation, a: Group, b: Group) => boolean;

/** Two sources, a record or a site of its own make a name firm. One source may have misread it. */
export const isFirm = ({ domains, claims }: Group): boolean =>
  domains.length >= 2 || claims.some(({ kind, source }) => kind === 'site' || source !== 'web');

const hasSite = ({ claims }: Group): boolean => claims.some(({ kind }) => kind === 'site');

const isPlainlyNamed = ({ claims }: Group): boolean => claims.some(({ trade }) => trade >= 1);

/** One portal's pages with an address, no phone, and a title that may be no name at all. */
const isVague = (group: Group): boolean =>
  group.domains.length === 1 &&
  group.phones.length === 0 &&
  group.claims.every(
    ({ kind, facts }) => kind === 'page' || (facts?.form === 'branch' && facts.ownness < 0.5),
  );

const sameName: JoinRule = (r, a, b) => {
  if (r.names !== 'same') return false;
  const areNamesakes = r.place === 'different' && r.phonesDiffer;
  // A copy may change both phone and address, but then no one else knows it by them.
  const isAlteredCopy = r.copied && (r.sameArea || Math.min(a.domains.length, b.domains.length) === 1);
  return r.samePhone || r.place === 'same' || ((r.linked || r.copied) && !areNamesakes) || isAlteredCopy;
};

const similarName: JoinRule = (r) =>
  r.names === 'similar' &&
  r.place !== 'different' &&
  (r.samePhone || r.sameAddress || r.copied || (r.linked && !r.phonesDiffer));

/** An owner's two houses, or any two from one template, share their text without being copies. */
const renamedCopy: JoinRule = (r, a, b) => {
  const areTwoHouses =
    r.names === 'different' &&
    (overlaps(a.domains, b.domains) || (r.samePhone && [a, b].every(isPlainlyNamed)));
  return r.copied && r.place !== 'different' && (r.samePhone || r.sameAddress) && !areTwoHouses;
};

const translatedName: JoinRule = (r) =>
  r.names === 'unknown' &&
  r.place !== 'different' &&
  (r.samePhone || ((r.linked || r.sameAddress) && !r.phonesDiffer));

const misreadName: JoinRule = (r, a, b) =>
  r.place !== 'different' &&
  (r.samePhone || (r.linked && r.sameAddress && !r.phonesDiffer)) &&
  (r.linked || !isFirm(a) || !isFirm(b));

/** An owner's two houses may share a plot and a number, so two good names or two sites keep them apart. */
const samePlot: JoinRule = (r, a, b) => {
  if (!r.sameAddress) return false;
  return r.samePhone ? ![a, b].every(hasSite) && ![a, b].every(isPlainlyNamed) : isVague(a) || isVague(b);
};

const nameAlone: JoinRule = (r) =>
  r.names === 'same' && r.place !== 'different' && (!r.phonesDiffer || r.sameArea);

/** Surest first. After the first, a group joins only when it has one clear match. */
export const JOIN_RULES = [
  sameName,
  similarName,
  renamedCopy,
  translatedName,
  misreadName,
  samePlot,
  nameAlone,
];
