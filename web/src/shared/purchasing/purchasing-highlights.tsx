import { pages, purchaseOrders, type Sent } from '@fairlead/contracts';
import { CountFigure, ListPreview } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { orderColumn, ORDERS_PATH } from './order-columns';

export function MyApprovalsFigure(): ReactElement {
  return (
    <CountFigure
      label="Waiting on you"
      hint="Orders to approve"
      to="/dashboard/purchasing/my-approvals"
      list={purchaseOrders.list}
      filters={{ waitingOnMe: true }}
    />
  );
}

export function ToReceiveFigure(): ReactElement {
  return (
    <CountFigure
      label="To receive"
      hint="Orders with goods to come"
      to={ORDERS_PATH}
      list={purchaseOrders.list}
      filters={{ receivable: true }}
    />
  );
}

interface ListPreviewProps {
  title: string;
  filters: Sent<typeof purchaseOrders.list>;
  none: string;
  narrow?: boolean;
}

export function OrdersPreview({ narrow, ...glance }: ListPreviewProps): ReactElement {
  const { number, status, total } = orderColumn;
  return (
    <ListPreview
      {...glance}
      list={purchaseOrders.list}
      all={ORDERS_PATH}
      columns={narrow ? [number, status, total] : Object.values(orderColumn)}
      rowLink={({ id }) => pages.purchaseOrder(id)}
    />
  );
}
