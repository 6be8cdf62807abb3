import { EXPIRING_WITHIN_DAYS, type Lot } from '@fairlead/contracts';
import { type Column, Day, formatDayCount, formatQuantity, Quantity, Status, Subline } from '@fairlead/web-kit';
import type { ReactNode } from 'react';
import { itemColumn, warehouseColumn } from '../../../shared/inventory/stock-columns';

export const LOTS_PATH = '/dashboard/inventory/lots';

function shelfLife({ daysLeft }: Lot): ReactNode {
  if (daysLeft === null) return null;
  if (daysLeft < 0) return <Status tone="bad">Expired</Status>;
  const left = daysLeft === 0 ? 'Last day' : `${formatDayCount(daysLeft)} left`;
  return <Status tone={daysLeft <= EXPIRING_WITHIN_DAYS ? 'waiting' : 'good'}>{left}</Status>;
}

export const lotColumns: Column<Lot>[] = [
  { header: 'Number', sort: 'number', cell: ({ number }) => number },
  { ...itemColumn, sort: 'item' },
  { ...warehouseColumn, sort: 'warehouse', from: 'md' },
  { header: 'Expires on', sort: 'expiry', from: 'md', cell: ({ expiresOn }) => expiresOn && <Day date={expiresOn} /> },
  { header: 'Shelf life', cell: shelfLife },
  {
    header: 'On hand',
    align: 'end',
    from: 'sm',
    cell: ({ onHand, inTransit, unitCode }) => (
      <>
        <Quantity value={onHand} unit={unitCode} />
        {Number(inTransit) > 0 && <Subline>{formatQuantity(inTransit)} on the way</Subline>}
      </>
    ),
  },
];
