import { Box } from '@chakra-ui/react';
import type { Reservation } from '@fairlead/contracts';
import { type Column, Muted, NoWrap, RecordLink, Subline } from '@fairlead/web-kit';
import type { ReactNode } from 'react';
import { itemColumn, quantityColumn, warehouseColumn } from '../../../shared/inventory/stock-columns';

export function holderOf({ holderLabel, holderPage }: Reservation): ReactNode {
  if (!holderPage) return holderLabel ?? <Muted>Another division</Muted>;
  return (
    <RecordLink to={holderPage}>
      <NoWrap>{holderLabel}</NoWrap>
    </RecordLink>
  );
}

export const reservationColumns: Column<Reservation>[] = [
  {
    header: 'Item',
    sort: 'item',
    cell: (held) => (
      <>
        {itemColumn.cell(held)}
        {/* A finger needs room between the two links. */}
        <Box hideFrom="sm" pt="2">
          <Subline>{holderOf(held)}</Subline>
        </Box>
      </>
    ),
  },
  { header: 'Held for', from: 'sm', cell: holderOf },
  { ...warehouseColumn, sort: 'warehouse', from: 'md' },
  quantityColumn,
];
