import { stock } from '@fairlead/contracts';
import { CountFigure, Glance, HubFigures, Page, useMay } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { ToReceiveFigure } from '../purchasing/purchasing-highlights';
import { LowStockFigure, PostingButtons, RecentMovements, StockValueFigure } from './inventory-highlights';
import { movementsOf, STOCK_PATH, stockColumns } from './stock-columns';

/** What is running out, and what is on its way? */
export function InventoryHub(): ReactElement {
  const may = useMay();
  return (
    <Page title="Inventory" actions={<PostingButtons />}>
      <HubFigures>
        {may('purchase-order.read') && <ToReceiveFigure />}
        <LowStockFigure />
        <CountFigure
          label="Out of stock"
          hint="Kept before, and none left"
          to={`${STOCK_PATH}?level=out`}
          list={stock.balances}
          filters={{ level: 'out' }}
        />
        <StockValueFigure />
      </HubFigures>
      <Glance
        title="Running low"
        list={stock.balances}
        filters={{ level: 'low', sort: 'onHand' }}
        all={STOCK_PATH}
        columns={stockColumns}
        rowLink={movementsOf}
        none="Nothing is at or below its reorder level."
      />
      <RecentMovements />
    </Page>
  );
}
