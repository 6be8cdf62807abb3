import { purchaseOrders, reordering, requisitions } from '@fairlead/contracts';
import { CountFigure, HubFigure, HubFigures, Page, useMay, useRead } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { ORDERS_PATH } from '../../../shared/purchasing/order-columns';
import { MyApprovalsFigure, OrdersPreview, ToReceiveFigure } from '../../../shared/purchasing/purchasing-highlights';
import { NewOrderButton } from '../orders/orders-page';
import { REQUISITIONS_PATH, RequisitionsPreview } from '../requisitions/requisition-parts';
import { NewRequisitionButton } from '../requisitions/requisitions-page';

const stuck = [
  { status: 'draft', label: 'Drafts', hint: 'Not yet submitted' },
  { status: 'rejected', label: 'Rejected', hint: 'To correct or cancel' },
  { status: 'pending', label: 'In approval', hint: 'Waiting for a signature' },
] as const;

/** What has to be bought, and where are orders stuck? */
export function PurchasingHub(): ReactElement {
  const may = useMay();
  const seesOrders = may('purchase-order.read');
  return (
    <Page
      title="Purchasing"
      actions={
        <>
          <NewRequisitionButton variant={may('purchase-order.write') ? 'outline' : 'solid'} />
          <NewOrderButton />
        </>
      }
    >
      {seesOrders && <Figures />}
      {may('requisition.read') &&
        (may('purchase-order.write') ? (
          <RequisitionsPreview
            title="Waiting for a buyer"
            filters={{ status: 'open', sort: 'date' }}
            none="No requisition is open."
          />
        ) : (
          <RequisitionsPreview
            title="My requisitions"
            filters={{ mine: true }}
            none="You have asked for nothing yet."
          />
        ))}
      {seesOrders && (
        <>
          <OrdersPreview
            title="Late deliveries"
            filters={{ late: true, sort: 'date' }}
            none="Nothing is past its expected date."
          />
          <OrdersPreview
            title="Longest in approval"
            filters={{ status: 'pending', sort: 'date' }}
            none="No order is waiting for a signature."
          />
        </>
      )}
    </Page>
  );
}

function ToReorderFigure(): ReactElement {
  return (
    <HubFigure
      label="To reorder"
      hint="Low, and not on order"
      to="/dashboard/purchasing/reorder"
      query={useRead(reordering.suggestions, {})}
      show={({ items, more }) => `${items.length}${more ? '+' : ''}`}
    />
  );
}

function Figures(): ReactElement {
  const may = useMay();
  return (
    <HubFigures columns={4}>
      {may('purchase-order.approve') && <MyApprovalsFigure />}
      {may('requisition.read') && (
        <CountFigure
          label="Requisitions"
          hint="Waiting for a buyer"
          to={REQUISITIONS_PATH}
          list={requisitions.list}
          filters={{ status: 'open' }}
        />
      )}
      {may('purchase-order.write') && <ToReorderFigure />}
      {stuck.map(({ status, ...figure }) => (
        <CountFigure key={status} {...figure} to={ORDERS_PATH} list={purchaseOrders.list} filters={{ status }} />
      ))}
      <ToReceiveFigure />
      <CountFigure
        label="Late"
        hint="Past their expected date"
        to={ORDERS_PATH}
        list={purchaseOrders.list}
        filters={{ late: true }}
      />
    </HubFigures>
  );
}
