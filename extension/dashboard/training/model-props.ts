import { LODGING_CLASSES } from '../../../core/learn/presets.ts';
import { trainingText as t } from '../../../core/messages/training.ts';
import type { ModelSummary } from '../../../core/protocol/routes/models.ts';
import { classTitle } from '../../ui/class-names.ts';
import type { Option } from '../parts/fields.tsx';

export interface ModelProps {
  model: ModelSummary;
}

/** The built-in model's classes come in the popup's order. */
export function classOptions({ name, builtIn, classes }: ModelSummary): Option[] {
  const names = builtIn ? LODGING_CLASSES : classes.map(({ className }) => className);
  return names.map((className) => [className, classTitle(name, className)]);
}

export const noLabelsText = ({ hasBase }: ModelSummary): string => t(hasBase ? 'importedBase' : 'noLabels');
