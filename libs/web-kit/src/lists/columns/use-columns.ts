import { useReducer } from 'react';
import { personalStorage } from '../../api/personal-storage';
import { useProfile } from '../../api/profile';
import { useCustomFields } from '../../custom-fields/use-custom-fields';
import type { Column } from '../rows-table';
import type { Filters, List } from '../use-list';
import { arrange, keyOf } from './arrange';
import { exportColumnsOf } from './export-columns';

export interface ColumnChoice<Row = never> {
  offered: readonly Column<Row>[];
  shown: readonly Column<Row>[];
  /** The keys that the user chose. With none, the page's own columns show. */
  chosen: readonly string[];
  choose: (keys: readonly string[]) => void;
  showView: (view: { filters: Filters; columns: readonly string[] }) => void;
}

/** The columns that the address names, or else those that the user last chose for this list on this device. */
export function useColumns<Row extends object>(list: List, own: readonly Column<Row>[]): ColumnChoice<Row> {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const storageKey = `fairlead.columns.${useProfile().id}.${list.operation.subject}.${own[0]?.header ?? ''}`;
  const chosen = list.columns ?? personalStorage().getItem(storageKey)?.split(',') ?? [];

  const ownKeys = own.map(keyOf);
  const exported = exportColumnsOf(list.operation).filter((column) => !ownKeys.includes(keyOf(column)));
  const custom = useCustomFields(list.operation).columns.map((column) => ({ ...column, key: column.name }));
  const offered = [...own, ...custom, ...exported];

  function remember(keys: readonly string[]): void {
    if (keys.length > 0) personalStorage().setItem(storageKey, keys.join());
    else personalStorage().removeItem(storageKey);
    redraw();
  }

  return {
    offered,
    // What someone asked for shows on a phone too.
    shown: chosen.length > 0 ? arrange(offered, chosen).map((column) => ({ ...column, from: undefined })) : own,
    chosen,
    choose(keys) {
      remember(keys);
      list.setColumns(keys);
    },
    showView(view) {
      remember(view.columns);
      list.showView(view);
    },
  };
}
