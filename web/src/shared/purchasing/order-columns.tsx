import { type OrderRow, type OrderStatus as State, pages } from '@fairlead/contracts';
import {
  type Column,
  Day,
  formatDay,
  Gauge,
  Money,
  NumberCell,
  RecordLink,
  Status,
  type Tone,
  useToday,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';

export const ORDERS_PATH = '/dashboard/purchasing/purchase-orders';

const STATES: Record<State, [Tone, string]> = {
  draft: ['neutral', 'Draft'],
  pending: ['waiting', 'Waiting for approval'],
  approved: ['moving', 'To receive'],
  'partly-received': ['moving', 'Partly received'],
  received: ['good', 'Received'],
  closed: ['neutral', 'Closed short'],
  rejected: ['bad', 'Rejected'],
  cancelled: ['neutral', 'Cancelled'],
};

const UNDER_WAY = { cancel: 'Being cancelled', close: 'Being closed', amend: 'Being amended' };

export function OrderStatus({ order: { status, waitingOn, underWay, dueOn } }: { order: OrderRow }): ReactElement {
  const today = useToday();
  if (underWay) return <Status tone="waiting">{UNDER_WAY[underWay]}</Status>;
  if (dueOn && dueOn < today && (status === 'approved' || status === 'partly-received')) {
    return <Status tone="bad">Late since {formatDay(dueOn)}</Status>;
  }
  const [tone, label] = STATES[status];
  return <Status tone={tone}>{waitingOn ? `Waiting on ${waitingOn}` : label}</Status>;
}

export function isReleased({ status, amending }: OrderRow): boolean {
  return amending || ['approved', 'partly-received', 'received', 'closed'].includes(status);
}

export const orderColumn = {
  number: {
    header: 'Order',
    sort: 'number',
    cell: ({ number, vendorName }) => <NumberCell number={number} about={vendorName} />,
  },
  vendor: {
    header: 'Vendor',
    sort: 'vendor',
    from: 'sm',
    cell: ({ vendorId, vendorName }) => (
      <RecordLink quiet to={pages.vendor(vendorId)}>
        {vendorName}
      </RecordLink>
    ),
  },
  warehouse: {
    header: 'Deliver to',
    from: 'xl',
    cell: ({ warehouseId, warehouseName }) => (
      <RecordLink quiet to={pages.warehouse(warehouseId)}>
        {warehouseName}
      </RecordLink>
    ),
  },
  date: { header: 'Date', sort: 'date', from: 'md', cell: ({ date }) => <Day date={date} /> },
  status: { header: 'Status', cell: (order) => <OrderStatus order={order} /> },
  received: {
    header: 'Received',
    from: 'md',
    cell: (order) =>
      isReleased(order) && <Gauge share={Number(order.receivedShare)} label={`${order.receivedShare}%`} />,
  },
  total: {
    header: 'Total',
    sort: 'total',
    from: 'sm',
    align: 'end',
    cell: ({ total, currency }) => <Money amount={total} currency={currency} />,
  },
} satisfies Record<string, Column<OrderRow>>;
