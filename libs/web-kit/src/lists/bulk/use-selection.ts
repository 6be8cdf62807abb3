import { useState } from 'react';
import { withDaysInWords } from '../../display/dates';
import type { List } from '../use-list';
import type { BulkWork } from './bulk-work';
import type { Ticking } from './row-tick';

/** A row as it was when it was selected. Its version is sent, so what a colleague has changed since is refused. */
export interface SelectedRow {
  id: string;
  version?: number;
  createdAt?: string;
}

export interface Selection {
  /** Set while the user is selecting. */
  work?: BulkWork;
  rows: readonly SelectedRow[];
  ticking?: Ticking<SelectedRow>;
  begin: (work: BulkWork | undefined) => void;
  end: () => void;
  replace: (rows: readonly SelectedRow[]) => void;
}

export function nameOfRow(work: BulkWork, row: SelectedRow): string {
  const { number, code, name, title } = row as unknown as Partial<Record<string, string | null>>;
  return withDaysInWords(work.nameOf?.(row as never) ?? [code ?? number, name ?? title].filter(Boolean).join(' '));
}

/** It lasts through paging and sorting. Other filters empty it, so that nothing out of sight is acted on. */
export function useSelection({ query, filters, fixed }: List): Selection {
  const [work, setWork] = useState<BulkWork>();
  const scope = JSON.stringify([Object.entries(filters).sort(), fixed]);
  const [held, setHeld] = useState<{ scope: string; rows: readonly SelectedRow[]; lastId?: string }>({
    scope,
    rows: [],
  });
  if (held.scope !== scope) setHeld({ scope, rows: [] });

  const { rows } = held;
  // The rows of other filters stay on screen until the new ones come, and can't be ticked meanwhile.
  const page: readonly SelectedRow[] = query.currentData?.items ?? [];
  const ids = new Set(rows.map(({ id }) => id));
  const has = ({ id }: SelectedRow): boolean => ids.has(id);

  function tick(some: readonly SelectedRow[], isTicked: boolean, lastId?: string): void {
    const next = isTicked
      ? [...rows, ...some.filter((row) => !has(row))]
      : rows.filter((row) => !some.some(({ id }) => id === row.id));
    setHeld({ scope, rows: next, lastId });
  }

  function toggle(row: SelectedRow, asRange: boolean): void {
    const at = page.findIndex(({ id }) => id === row.id);
    if (at < 0) return;
    const last = asRange ? page.findIndex(({ id }) => id === held.lastId) : -1;
    const from = last < 0 ? at : last;
    tick(page.slice(Math.min(at, from), Math.max(at, from) + 1), !has(row), row.id);
  }

  const isWholePage = page.length > 0 && page.every(has);
  return {
    work,
    rows,
    ticking: work && {
      nameOf: (row) => nameOfRow(work, row),
      has,
      toggle,
      page: isWholePage || (page.some(has) && 'partly'),
      togglePage: () => tick(page, !isWholePage),
    },
    begin: setWork,
    end() {
      setWork(undefined);
      setHeld({ scope, rows: [] });
    },
    replace: (next) => setHeld({ scope, rows: next }),
  };
}
