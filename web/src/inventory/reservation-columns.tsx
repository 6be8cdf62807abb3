import type { Reservation } from '@fairlead/contracts';
import { type Column, Muted, RecordLink, Unbroken } from '@fairlead/web-kit';
import { itemColumn, quantityColumn, warehouseColumn } from './stock-columns';

export const reservationColumns: Column<Reservation>[] = [
  { ...itemColumn, sort: 'item' },
  {
    header: 'Held for',
    cell: ({ holderLabel, holderPage }) =>
      holderPage ? (
        <RecordLink to={holderPage}>
          <Unbroken>{holderLabel}</Unbroken>
        </RecordLink>
      ) : (
        (holderLabel ?? <Muted>Another division</Muted>)
      ),
  },
  { ...warehouseColumn, sort: 'warehouse', from: 'md' },
  quantityColumn,
];
