import { stock } from '@fairlead/contracts';
import { CountFigure, HubFigure, LinkButton, ListPreview, Money, useMay, useRead } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { MOVEMENTS_PATH, STOCK_PATH } from '../../../shared/inventory/stock-columns';
import { movementColumns } from '../movements/movement-columns';

export function LowStockFigure(): ReactElement {
  return (
    <CountFigure
      label="Low stock"
      hint="At or below the minimum"
      to={STOCK_PATH}
      list={stock.balances}
      filters={{ level: 'low' }}
    />
  );
}

export function StockValueFigure(): ReactElement {
  const query = useRead(stock.balances, { limit: 1 });
  return (
    <HubFigure
      label="Stock value"
      hint="At moving average cost"
      to={STOCK_PATH}
      query={query}
      show={({ totals }) => <Money amount={totals.value} />}
    />
  );
}

export function RecentMovements(): ReactElement {
  return (
    <ListPreview
      title="Latest movements"
      list={stock.movements}
      filters={{}}
      all={MOVEMENTS_PATH}
      columns={movementColumns}
      none="No stock has moved yet."
    />
  );
}

export function PostingButtons(): ReactElement {
  const may = useMay();
  return (
    <>
      {may('stock-issue.post') && (
        <LinkButton variant="outline" to="/dashboard/inventory/issues/new">
          Issue stock
        </LinkButton>
      )}
      {may('goods-receipt.post') && <LinkButton to="/dashboard/inventory/create-grn">Receive goods</LinkButton>}
    </>
  );
}
