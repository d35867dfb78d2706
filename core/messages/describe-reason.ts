import type { Reason } from '../protocol/verdict.ts';
import { reasonText } from './reasons.ts';

export type ReasonCode = Parameters<typeof reasonText>[0];

export const describeReason = ({ code, values }: Reason, locale = 'en'): string =>
  reasonText(code as ReasonCode, values, locale);
