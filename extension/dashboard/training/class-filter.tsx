import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { common } from '../../../core/messages/dashboard.ts';
import type { RouteRequest } from '../../../core/protocol/routes/api.ts';
import type { ModelSummary } from '../../../core/protocol/routes/models.ts';
import { Search, Select } from '../parts/fields.tsx';
import { usePaging, type Paging } from '../parts/table.tsx';
import { classOptions } from './model-props.ts';

interface ClassFilter {
  request: RouteRequest<'models/labels' | 'models/keywords'>;
  paging: Paging;
  isFiltered: boolean;
  fields: JSX.Element;
}

/** The search box, class menu and paging that a model's labels and keywords share. */
export function useClassFilter(model: ModelSummary): ClassFilter {
  const [query, setQuery] = useState('');
  const [className, setClassName] = useState('');
  const paging = usePaging([query, className]);
  return {
    request: {
      model: model.name,
      query: query || undefined,
      className: className || undefined,
      ...paging.range,
    },
    paging,
    isFiltered: query !== '' || className !== '',
    fields: (
      <>
        <Search query={query} onSearch={setQuery} />
        <Select
          label={common('className')}
          options={[['', common('all')], ...classOptions(model)]}
          onChoose={setClassName}
        />
      </>
    ),
  };
}
