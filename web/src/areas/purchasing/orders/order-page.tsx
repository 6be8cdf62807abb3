import {
  type GoodsReceiptRow,
  goodsReceipts,
  pages,
  type PurchaseOrder,
  purchaseOrders,
  type OrderStatus as State,
} from '@fairlead/contracts';
import {
  Callout,
  type Column,
  formatDay,
  ListPreview,
  Loaded,
  Money,
  Page,
  StatusPath,
  useMay,
  useRead,
  useRecordId,
  WithAside,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { ApprovalTrail } from '../../../shared/approvals/approval-trail';
import { OrderBills } from '../../../shared/billing/order-billing';
import { OrderBudget } from '../../../shared/billing/order-budget';
import { isReleased, ORDERS_PATH, OrderStatus } from '../../../shared/purchasing/order-columns';
import { OrderLines } from '../../../shared/purchasing/order-lines';
import { RecordHistory } from '../../../shared/records/record-history';
import { OrderSourcing } from '../quotes/comparison-table';
import { OrderActions } from './order-actions';
import { OrderFacts } from './order-facts';
import { PendingRevision, RejectedRevision, SettledRevisions } from './order-revisions';

const STAGES = ['Draft', 'Approval', 'Delivery'];
const REACHED: Partial<Record<State, number>> = {
  draft: 0,
  rejected: 0,
  pending: 1,
  approved: 2,
  'partly-received': 2,
  received: 3,
};

const receiptColumns: Column<GoodsReceiptRow>[] = [
  {
    header: 'Receipt',
    cell: ({ number, date }) => <span title={formatDay(date)}>{number}</span>,
  },
  { header: 'Value', align: 'end', cell: ({ value, currency }) => <Money amount={value} currency={currency} /> },
];

export function OrderPage(): ReactElement {
  const query = useRead(purchaseOrders.get, { id: useRecordId() });
  const order = query.currentData;
  return (
    <Page
      title={order?.number ?? 'Purchase order'}
      summary={order && order.revision > 0 && `Revision ${order.revision}`}
      back={{ to: ORDERS_PATH, label: 'Purchase orders' }}
      status={order && <OrderStatus order={order} />}
      actions={order && <OrderActions order={order} />}
    >
      <Loaded query={query}>{(loaded) => <OrderBody order={loaded} />}</Loaded>
    </Page>
  );
}

function OrderBody({ order }: { order: PurchaseOrder }): ReactElement {
  const reached = REACHED[order.status];
  const seesBills = useMay()('vendor-bill.read');
  const receipts = isReleased(order) && (
    <ListPreview
      title="Receipts"
      list={goodsReceipts.list}
      filters={{ purchaseOrderId: order.id }}
      all="/dashboard/inventory/goods-receipts"
      columns={receiptColumns}
      rowLink={({ id }) => pages.goodsReceipt(id)}
      none="Nothing has arrived yet."
    />
  );
  return (
    <>
      {reached !== undefined && <StatusPath stages={STAGES} reached={reached} />}
      <Reason order={order} />
      <RejectedRevision order={order} />
      <WithAside
        last={<RecordHistory id={order.id} />}
        aside={
          <>
            <ApprovalTrail document={order} />
            {receipts}
            {isReleased(order) && seesBills && <OrderBills id={order.id} />}
          </>
        }
      >
        <PendingRevision order={order} />
        <OrderFacts order={order} />
        <OrderLines order={order} />
        <OrderBudget order={order} />
        <OrderSourcing order={order} />
        {order.status !== 'draft' && <SettledRevisions order={order} />}
      </WithAside>
    </>
  );
}

function Reason({ order: { reason, status, underWay } }: { order: PurchaseOrder }): ReactNode {
  if (!reason || underWay) return null;
  const hasEnded = status === 'cancelled' || status === 'closed';
  return (
    <Callout status={hasEnded ? 'info' : 'warning'} title={`Why it was ${hasEnded ? status : 'rejected'}`}>
      {reason}
    </Callout>
  );
}
