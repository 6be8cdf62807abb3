import { MAX_APPROVED_AT_ONCE, pages, purchaseOrders } from '@fairlead/contracts';
import { Day, Empty, formatMoney, Loaded, Money, Page, Queue, QueueEntry, useRead } from '@fairlead/web-kit';
import { CheckCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { QueueActions } from '../../../shared/approvals/queue-actions';
import { SigningPreview } from '../../../shared/approvals/signing-preview';
import { OrderBudget } from '../../../shared/billing/order-budget';
import { OrderLines } from '../../../shared/purchasing/order-lines';
import { OrderSourcing } from '../quotes/comparison-table';
import { OrderDecision } from './order-actions';
import { OrderFacts } from './order-facts';
import { PendingRevision } from './order-revisions';

/** What is waiting for my signature? The oldest comes first. */
export function ApprovalsPage(): ReactElement {
  const query = useRead(purchaseOrders.list, { waitingOnMe: true, sort: 'date', limit: MAX_APPROVED_AT_ONCE });
  const waiting = (query.data?.items ?? []).map((order) => ({
    ...order,
    gist: `${order.vendorName}, ${formatMoney(order.total, order.currency)}`,
  }));
  return (
    <Page title="My approvals" actions={<QueueActions approveMany={purchaseOrders.approveMany} waiting={waiting} />}>
      <Queue
        query={query}
        entry={({ number, amending, vendorName, total, currency, date }) => (
          <QueueEntry
            title={vendorName}
            figure={<Money amount={total} currency={currency} />}
            detail={amending ? `${number}, amended` : number}
            age={<Day date={date} />}
          />
        )}
        preview={({ id }, moveOn) => <Preview id={id} onDecided={moveOn} />}
        empty={
          <Empty icon={CheckCheck} title="Nothing is waiting on you">
            An order appears here as soon as it reaches a level that you sign.
          </Empty>
        }
      />
    </Page>
  );
}

function Preview({ id, onDecided }: { id: string; onDecided: () => void }): ReactElement {
  return (
    <Loaded query={useRead(purchaseOrders.get, { id })}>
      {(order) => (
        <SigningPreview
          document={order}
          page={pages.purchaseOrder(id)}
          decision={<OrderDecision order={order} onDone={onDecided} />}
        >
          <PendingRevision order={order} />
          <OrderFacts order={order} />
          <OrderLines order={order} />
          <OrderBudget order={order} />
          <OrderSourcing order={order} />
        </SigningPreview>
      )}
    </Loaded>
  );
}
