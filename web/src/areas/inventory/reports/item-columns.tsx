import { type Column, NameAndCode, Quantity, withFilters } from '@fairlead/web-kit';
import { nameColumn } from '../../../shared/reports/breakdown-table';

export const itemColumn = nameColumn<{ name: string; itemCode: string | null }>('Item', ({ name, itemCode }) => (
  <NameAndCode name={name} code={itemCode} />
));

export const onHandColumn: Column<Record<'onHand' | 'unitCode', string | null>> = {
  header: 'On hand',
  sort: 'onHand',
  align: 'end',
  from: 'sm',
  cell: ({ onHand, unitCode }) => <Quantity value={onHand ?? '0'} unit={unitCode ?? ''} />,
};

export function stockCard(filters: Partial<Record<'itemId' | 'warehouseId' | 'to', string | null>>): string {
  return withFilters('/dashboard/inventory/movements', filters);
}
