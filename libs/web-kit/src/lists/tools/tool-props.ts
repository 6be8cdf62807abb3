import type { ColumnChoice } from '../columns/use-columns';
import type { ListCatalogue } from '../list-catalogue';
import type { List } from '../use-list';

export interface ToolProps {
  list: List;
  columns: ColumnChoice;
  catalogue: ListCatalogue;
  onClose: () => void;
}

/** A dialog otherwise opens in its first box, and a phone's keyboard then covers the rest. */
export const TAKES_FIRST_FOCUS = { tabIndex: -1, outline: 'none', 'data-autofocus': true };
