import type { ModelSummary } from '../../../core/protocol/routes/models.ts';
import { classTitle } from '../class-names.ts';
import type { Option } from '../parts/fields.tsx';

export interface ModelProps {
  model: ModelSummary;
}

export function classOptions({ name, classes }: ModelSummary): Option[] {
  return classes.map(({ className }) => [className, classTitle(name, className)]);
}
