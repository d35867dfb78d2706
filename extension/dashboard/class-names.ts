import { LODGING_MODEL } from '../../core/protocol/label.ts';
import { VERDICT_KINDS } from '../../core/protocol/verdict.ts';
import { verdictName } from '../ui/verdict-look.ts';
import { common } from './messages.ts';

/** The built-in model's classes are verdicts, and are translated. A user's own are shown as typed. */
export function classTitle(model: string | null, className: string): string {
  const kind = VERDICT_KINDS.find((each) => each === className);
  return kind && (model ?? LODGING_MODEL) === LODGING_MODEL ? verdictName(kind) : className;
}

/** Of a profile or a model. */
export function titleOf(name: string): string {
  return name === 'lodging' || name === 'restaurant' ? common(name) : name;
}
