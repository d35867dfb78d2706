import { common } from '../../core/messages/dashboard.ts';
import { verdictName } from '../../core/messages/verdict.ts';
import { LODGING_MODEL } from '../../core/protocol/label.ts';
import { VERDICT_KINDS } from '../../core/protocol/verdict.ts';

/** The built-in model's classes are verdicts, and are translated. A user's own are shown as typed. */
export function classTitle(model: string | null, className: string): string {
  const kind = VERDICT_KINDS.find((each) => each === className);
  return kind && (model ?? LODGING_MODEL) === LODGING_MODEL ? verdictName(kind) : className;
}

/** The shown name of a profile or a model. */
export function titleOf(name: string): string {
  return name === 'lodging' || name === 'restaurant' ? common(name) : name;
}
