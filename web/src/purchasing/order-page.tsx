import {
  goodsReceipts,
  type GoodsReceiptRow,
  type OrderStatus as State,
  pages,
  type PurchaseOrder,
  purchaseOrders,
} from '@fairlead/contracts';
import {
  Callout,
  type Column,
  formatDay,
  Glance,
  LinkButton,
  Loaded,
  Money,
  Page,
  StatusPath,
  useRead,
  useRecordId,
  VerbButton,
  WithAside,
} from '@fairlead/web-kit';
import { type ReactElement, type ReactNode } from 'react';
import { RecordHistory } from '../records/record-history';
import { isReleased, ORDERS_PATH, OrderStatus } from './order-columns';
import { OrderLines } from './order-lines';
import { ApprovalTrail, DecisionButtons, OrderFacts } from './order-parts';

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
  const receipts = isReleased(order) && (
    <Glance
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
      <WithAside
        last={<RecordHistory id={order.id} />}
        aside={
          <>
            <ApprovalTrail order={order} />
            {receipts}
          </>
        }
      >
        <OrderFacts order={order} />
        <OrderLines order={order} />
      </WithAside>
    </>
  );
}

function Reason({ order: { reason, status, stopping } }: { order: PurchaseOrder }): ReactNode {
  if (!reason || stopping) return null;
  const hasEnded = status === 'cancelled' || status === 'closed';
  return (
    <Callout status={hasEnded ? 'info' : 'warning'} title={`Why it was ${hasEnded ? status : 'rejected'}`}>
      {reason}
    </Callout>
  );
}

function OrderActions({ order }: { order: PurchaseOrder }): ReactElement {
  const { id, number, actions } = order;
  const can = (verb: string): boolean => actions.includes(verb);
  return (
    <>
      {can('cancel') && (
        <VerbButton
          operation={purchaseOrders.cancel}
          record={order}
          variant="ghost"
          label="Cancel order"
          done={`${number} cancelled`}
          confirm={{
            title: `Cancel ${number}?`,
            consequence: "A cancelled order can't be opened again.",
            reasonLabel: 'Reason (optional)',
          }}
        />
      )}
      {can('close') && !can('cancel') && (
        <VerbButton
          operation={purchaseOrders.close}
          record={order}
          label="Close short"
          done={`${number} closed`}
          confirm={{
            title: `Close ${number} short?`,
            consequence: 'What has arrived stays in stock. No more can be received.',
            reasonLabel: 'Reason',
          }}
        />
      )}
      {can('withdraw') && (
        <VerbButton
          operation={purchaseOrders.withdraw}
          record={order}
          label="Withdraw"
          done={`${number} is a draft again`}
        />
      )}
      {can('edit') && (
        <LinkButton variant="outline" to={`${pages.purchaseOrder(id)}/edit`}>
          Edit
        </LinkButton>
      )}
      {can('submit') && (
        <VerbButton
          operation={purchaseOrders.submit}
          record={order}
          variant="solid"
          label="Submit for approval"
          done={`${number} submitted`}
        />
      )}
      <DecisionButtons order={order} />
      {can('receive') && <LinkButton to={`/dashboard/inventory/create-grn?order=${id}`}>Receive goods</LinkButton>}
    </>
  );
}
