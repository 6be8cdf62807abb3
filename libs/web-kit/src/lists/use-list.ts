import { isCustomFilter, type Output, type Sent } from '@fairlead/contracts';
import { useLocation, useSearchParams } from 'react-router';
import { type QueryResult, useRead } from '../api/operations';
import type { ListOperation } from './list-operation';

export type Filters = Record<string, string | undefined>;

export interface List<Op extends ListOperation = ListOperation> {
  operation: Op;
  query: QueryResult<Output<Op>>;
  /** The search and the named filters, as they stand in the URL. */
  filters: Filters;
  /** The filters that the page itself sets, and the user can't. */
  fixed?: object;
  sort: string;
  /** Changes filters or the sort, and goes back to the first page. */
  set: (changes: Filters) => void;
  clearFilters: () => void;
  /** The filters and the sort that the URL holds, which is what a saved view keeps beside the columns. */
  asked: Filters;
  /** The keys of the chosen columns, in order, if the URL names any. */
  columns?: string[];
  setColumns: (columns: readonly string[]) => void;
  /** Puts a saved view in place of the present filters, sort and columns. */
  showView: (view: { filters: Filters; columns: readonly string[] }) => void;
  nextPage?: () => void;
  previousPage?: () => void;
}

/** A list whose state is in the URL, so that back, reload and a shared link all keep it. */
export function useList<Op extends ListOperation>(
  operation: Op,
  fixed?: Sent<NoInfer<Op>>,
  options?: { pollingInterval?: number },
): List<Op> {
  const [search, setSearch] = useSearchParams();
  // A cursor only leads forward, so those of the pages before travel in the history entry.
  const { trail = [] } = (useLocation().state ?? {}) as { trail?: string[] };

  const isTaken = (name: string): boolean => name in operation.input.shape || isCustomFilter(operation, name);
  const params: Filters = Object.fromEntries([...search].filter(([name]) => isTaken(name)));
  const columns = search.get('columns') ?? undefined;
  const { sort, cursor, ...filters } = params;
  const query = useRead(operation, { ...params, ...fixed } as Sent<Op>, options);
  const nextCursor = query.currentData?.nextCursor;

  function go(next: Filters, options: { replace?: boolean; state?: object } = {}): void {
    const given = Object.entries({ columns, ...next }).filter((entry): entry is [string, string] => Boolean(entry[1]));
    setSearch(given, options);
  }

  return {
    operation,
    query,
    filters,
    fixed,
    sort: sort ?? String(operation.input.safeParse({}).data?.sort),
    set: (changes) => go({ ...filters, sort, ...changes }, { replace: 'q' in changes }),
    clearFilters: () => go({ sort }),
    asked: sort ? { ...filters, sort } : filters,
    columns: columns?.split(','),
    setColumns: (keys) => go({ ...params, columns: keys.join() }, { replace: true, state: { trail } }),
    showView: (view) => go({ ...view.filters, columns: view.columns.join() }),
    nextPage: nextCursor
      ? () => go({ ...params, cursor: nextCursor }, { state: { trail: [...trail, cursor ?? ''] } })
      : undefined,
    previousPage: cursor
      ? () => go({ ...params, cursor: trail.at(-1) }, { state: { trail: trail.slice(0, -1) } })
      : undefined,
  };
}
