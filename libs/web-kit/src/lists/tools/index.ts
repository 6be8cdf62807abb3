// One chunk, which a list fetches when one of its tools is first pressed.
export { SelectionBar } from '../bulk/selection-bar';
export { ColumnsDialog } from './columns-dialog';
export { FiltersDialog } from './filters-dialog';
export { ViewsDialog } from './views-dialog';
