import { formatDay, HubFigures, Page, useMay, useProfile, useToday } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { AccessRequests } from '../admin/access-requests';
import { LowStockFigure, RecentMovements, StockValueFigure } from '../inventory/inventory-highlights';
import { MyApprovalsFigure, OrdersToReceive, ToReceiveFigure } from '../purchasing/purchasing-highlights';
import { ScrapToApproveFigure } from '../scrap/scrap-parts';
import { FirstSteps } from './first-steps';
import { OperationsFigures } from './operations-figures';

/** What is waiting for me today? */
export function DashboardPage(): ReactElement {
  const { firstName } = useProfile();
  const may = useMay();
  return (
    <Page title="Dashboard" summary={`${formatDay(useToday())}. Welcome, ${firstName}.`}>
      {may('user.write') && <AccessRequests />}
      {may('user.write') && <FirstSteps />}
      <HubFigures columns={5}>
        {may('purchase-order.approve') && <MyApprovalsFigure />}
        {may('scrap.approve') && <ScrapToApproveFigure />}
        {may('purchase-order.read') && <ToReceiveFigure />}
        {may('stock.read') && <LowStockFigure />}
        {may('stock.read') && <StockValueFigure />}
        <OperationsFigures />
      </HubFigures>
      {may('purchase-order.read') && <OrdersToReceive />}
      {may('stock.read') && <RecentMovements />}
    </Page>
  );
}
