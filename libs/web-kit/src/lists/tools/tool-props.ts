import type { ColumnChoice } from '../columns/use-columns';
import type { ListCatalogue } from '../list-catalogue';
import type { List } from '../use-list';

export interface ToolProps {
  list: List;
  columns: ColumnChoice;
  catalogue: ListCatalogue;
  onClose: () => void;
}
