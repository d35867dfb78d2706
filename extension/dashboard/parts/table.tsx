import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { common } from '../../../core/messages/dashboard.ts';
import { formatNumber } from '../../../core/messages/translator.ts';
import { shortAddress } from '../../ui/format.ts';
import { SiteLink } from '../../ui/site-link.tsx';
import { Empty } from './layout.tsx';

export const PAGE_SIZE = 25;

export interface Column<Row> {
  title: string;
  /** `main` names the row. `number` and `titled` keep their title in a narrow window. */
  kind?: 'main' | 'number' | 'titled' | 'short' | 'actions';
  cell(row: Row): ComponentChildren;
}

interface TableProps<Row> {
  label: string;
  rows: Row[];
  keyOf(row: Row): string | number;
  columns: Column<Row>[];
}

/** In a narrow window each row folds into a block, whose cells show their `data-title`. */
export function Table<Row>({ label, rows, keyOf, columns }: TableProps<Row>): JSX.Element {
  return (
    <table class="listing" aria-label={label}>
      <thead>
        <tr>
          {columns.map(({ title, kind }) => (
            <th key={title} scope="col" class={kind}>
              <span class={kind === 'actions' ? 'visually-hidden' : undefined}>{title}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={keyOf(row)}>
            {columns.map(({ title, kind, cell }) => {
              const Cell = kind === 'main' ? 'th' : 'td';
              const content = cell(row);
              return (
                <Cell key={title} class={kind} scope={kind === 'main' ? 'row' : undefined} data-title={title}>
                  {typeof content === 'number' ? formatNumber(content) : content}
                </Cell>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A page's title over its address. A text that came from a file has no address. */
export function PageName({ url, title }: { url: string; title: string }): JSX.Element {
  return (
    <>
      <SiteLink url={url}>{title || shortAddress(url) || '—'}</SiteLink>
      {title && url && <small>{shortAddress(url)}</small>}
    </>
  );
}

export interface Paging {
  range: { offset: number; limit: number };
  moveTo(offset: number): void;
}

/** It goes back to the first page whenever `filter` changes. */
export function usePaging(filter: unknown = null): Paging {
  const key = JSON.stringify(filter);
  const [at, setAt] = useState({ key, offset: 0 });
  return {
    range: { offset: at.key === key ? at.offset : 0, limit: PAGE_SIZE },
    moveTo: (offset) => setAt({ key, offset }),
  };
}

export function Pager({ paging, total }: { paging: Paging; total: number }): JSX.Element {
  const { offset, limit } = paging.range;
  // The last row of the last page may just have been removed.
  useEffect(() => {
    if (offset > 0 && offset >= total) paging.moveTo(Math.max(0, Math.ceil(total / limit) - 1) * limit);
  }, [offset, total]);

  // A button that is `disabled` would lose the focus on the last page.
  const step = (name: 'previous' | 'next', to: number): JSX.Element => {
    const isPossible = to >= 0 && to < total;
    return (
      <button aria-disabled={!isPossible} onClick={() => isPossible && paging.moveTo(to)}>
        {common(name)}
      </button>
    );
  };
  return (
    <div class="pager">
      <p role="status" class="muted">
        {common('range', { from: offset + 1, to: Math.min(offset + limit, total), total })}
      </p>
      {total > limit && step('previous', offset - limit)}
      {total > limit && step('next', offset + limit)}
    </div>
  );
}

/** One page of `total` rows. `none` is said instead when there are none. */
export function PagedTable<Row>(
  props: TableProps<Row> & { paging: Paging; total: number; none?: string },
): JSX.Element | null {
  const { paging, total, none, ...table } = props;
  if (total === 0) return none ? <Empty text={none} /> : null;
  return (
    <>
      <Table {...table} />
      <Pager paging={paging} total={total} />
    </>
  );
}
