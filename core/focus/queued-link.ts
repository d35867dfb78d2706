import { DIRECTIONS, type Direction } from './url-features.ts';
import { KINDS, namedFeature, packFeatures, unpackFeatures, type Feature } from './features.ts';

/** What a fetched page is to the crawl: wanted, a list of wanted pages, or neither. */
export const ROLES = ['target', 'index', 'other'] as const;
export type Role = (typeof ROLES)[number];

/** A waiting link: its clues, and how the crawl came to it. */
export interface QueuedLink {
  depth: number;
  /** How many irrelevant pages in a row lie behind it. */
  detour: number;
  /** It leads to a further page of a target that has been found: a course's homework, an inn's menu. */
  isInner: boolean;
  features: Feature[];
}

export const DEEPEST = 8;

const contextFeature = (name: string): Feature => namedFeature(KINDS.context, name);

/** On every link, so its weight is the model's bias. */
export const ANY_LINK = contextFeature('any');
/** The name is hashed into stored weights. */
export const CONTACT_LINK = contextFeature('errand');
export const depthFeature = (depth: number): Feature => contextFeature(`depth ${Math.min(depth, DEEPEST)}`);
export const stepFeature = (from: Role, direction: Direction): Feature =>
  contextFeature(`${from} ${direction}`);

export const stepsOf = (from: Role): Record<Direction, Feature> =>
  Object.fromEntries(DIRECTIONS.map((direction) => [direction, stepFeature(from, direction)])) as Record<
    Direction,
    Feature
  >;

const FIRST_DIGIT = 48;
const digitOf = (value: number): string => String.fromCharCode(FIRST_DIGIT + Math.min(value, 63));

export function packQueuedLink({ depth, detour, isInner, features }: QueuedLink): string {
  return digitOf(depth) + digitOf(detour) + digitOf(Number(isInner)) + packFeatures(features);
}

export function unpackQueuedLink(packed: string): QueuedLink {
  const digitAt = (at: number): number => packed.charCodeAt(at) - FIRST_DIGIT || 0;
  return {
    depth: digitAt(0),
    detour: digitAt(1),
    isInner: digitAt(2) === 1,
    features: unpackFeatures(packed, 3),
  };
}
