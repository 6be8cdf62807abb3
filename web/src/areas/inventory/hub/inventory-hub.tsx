import {
  EXPIRING_WITHIN_DAYS,
  lots,
  pages,
  scrapRequests,
  stock,
  stockCounts,
  stockTransfers,
} from '@fairlead/contracts';
import { CountFigure, HubFigures, ListPreview, Page, useMay, useRead } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { movementsOf, STOCK_PATH, stockColumns } from '../../../shared/inventory/stock-columns';
import { ToReceiveFigure } from '../../../shared/purchasing/purchasing-highlights';
import { COUNTS_PATH } from '../counts/count-columns';
import { lotColumns, LOTS_PATH } from '../lots/lot-columns';
import { SCRAP_PATH } from '../scrap/scrap-parts';
import { transferColumns, TRANSFERS_PATH } from '../transfers/transfer-columns';
import { LowStockFigure, PostingButtons, RecentMovements, StockValueFigure } from './inventory-highlights';

const underWay = { state: 'under-way' } as const;
const expired = { state: 'expired' } as const;

/** What is running out, what has gone off, and what is on its way? */
export function InventoryHub(): ReactElement {
  const may = useMay();
  const hasTransfers = (useRead(stockTransfers.list, { ...underWay, limit: 1 }).data?.total ?? 0) > 0;
  const hasExpired = (useRead(lots.list, { ...expired, limit: 1 }).data?.total ?? 0) > 0;

  return (
    <Page title="Inventory" actions={<PostingButtons />}>
      <HubFigures>
        {may('purchase-order.read') && <ToReceiveFigure />}
        <CountFigure
          label="In transit"
          hint="Transfers still to arrive"
          to={TRANSFERS_PATH}
          list={stockTransfers.list}
          filters={underWay}
        />
        <CountFigure
          label="Open counts"
          hint="Started, and not posted"
          to={COUNTS_PATH}
          list={stockCounts.list}
          filters={{ status: 'open' }}
        />
        <CountFigure
          label="Scrap"
          hint="Approved, and to dispose of"
          to={SCRAP_PATH}
          list={scrapRequests.list}
          filters={{ status: 'approved' }}
        />
        <StockValueFigure />
      </HubFigures>
      <HubFigures>
        <LowStockFigure />
        <CountFigure
          label="Out of stock"
          hint="Kept or wanted, and none left"
          to={STOCK_PATH}
          list={stock.balances}
          filters={{ level: 'out' }}
        />
        <CountFigure
          label="Expiring lots"
          hint={`Within ${EXPIRING_WITHIN_DAYS} days`}
          to={LOTS_PATH}
          list={lots.list}
          filters={{ state: 'expiring' }}
        />
        <CountFigure label="Expired lots" hint="To scrap or return" to={LOTS_PATH} list={lots.list} filters={expired} />
      </HubFigures>
      <ListPreview
        title="Running low"
        list={stock.balances}
        filters={{ level: 'low', sort: 'onHand' }}
        all={STOCK_PATH}
        columns={stockColumns}
        rowLink={movementsOf}
        none="Nothing is at or below its minimum."
      />
      {hasTransfers && (
        <ListPreview
          title="Transfers under way"
          list={stockTransfers.list}
          filters={{ ...underWay, sort: 'date' }}
          all={TRANSFERS_PATH}
          columns={transferColumns}
          rowLink={({ id }) => pages.stockTransfer(id)}
          none="Nothing is in transit."
        />
      )}
      {hasExpired && (
        <ListPreview
          title="Expired, and still on the shelf"
          list={lots.list}
          filters={expired}
          all={LOTS_PATH}
          columns={lotColumns}
          rowLink={({ id }) => pages.lot(id)}
          none="Nothing has expired."
        />
      )}
      <RecentMovements />
    </Page>
  );
}
