import { purchaseOrders } from '@fairlead/contracts';
import { CountFigure, HubFigures, Page, useMay } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { ORDERS_PATH } from './order-columns';
import { NewOrderButton } from './orders-page';
import { MyApprovalsFigure, OrdersGlance, OrdersToReceive, ToReceiveFigure } from './purchasing-highlights';

const stuck = [
  { status: 'draft', label: 'Drafts', hint: 'Not yet submitted' },
  { status: 'rejected', label: 'Rejected', hint: 'To correct or cancel' },
  { status: 'pending', label: 'In approval', hint: 'Waiting for a signature' },
] as const;

/** Where are orders stuck? */
export function PurchasingHub(): ReactElement {
  const may = useMay();
  return (
    <Page title="Purchasing" actions={<NewOrderButton />}>
      <HubFigures>
        {may('purchase-order.approve') && <MyApprovalsFigure />}
        {stuck.map(({ status, ...figure }) => (
          <CountFigure
            key={status}
            {...figure}
            to={`${ORDERS_PATH}?status=${status}`}
            list={purchaseOrders.list}
            filters={{ status }}
          />
        ))}
        <ToReceiveFigure />
      </HubFigures>
      <OrdersGlance
        title="Longest in approval"
        filters={{ status: 'pending', sort: 'date' }}
        none="No order is waiting for a signature."
      />
      <OrdersToReceive />
    </Page>
  );
}
