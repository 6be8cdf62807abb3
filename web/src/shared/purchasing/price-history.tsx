import { pages, type PurchasePrice, purchasePrices } from '@fairlead/contracts';
import {
  AverageCost,
  type Column,
  Day,
  ListPreview,
  Money,
  Muted,
  NoWrap,
  Quantity,
  RecordLink,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { Goods, orderPageOf } from './order-lines';

export const priceColumn = {
  date: { header: 'Date', sort: 'date', cell: ({ date }) => <Day date={date} /> },
  order: {
    header: 'Order',
    from: 'lg',
    cell: ({ orderNumber, isHistory }) => (
      <NoWrap>
        {orderNumber} {isHistory && <Muted>Imported</Muted>}
      </NoWrap>
    ),
  },
  item: { header: 'Item', cell: (price) => <Goods {...price} /> },
  vendor: {
    header: 'Vendor',
    from: 'sm',
    cell: ({ vendorId, vendorName }) => (
      <RecordLink quiet to={pages.vendor(vendorId)}>
        {vendorName}
      </RecordLink>
    ),
  },
  quantity: {
    header: 'Quantity',
    align: 'end',
    from: 'md',
    cell: ({ quantity, unitCode }) => <Quantity value={quantity} unit={unitCode} />,
  },
  price: {
    header: 'Net price',
    align: 'end',
    cell: ({ netPrice, currency, unitCode }) => (
      <NoWrap>
        <Money amount={netPrice} currency={currency} /> <Muted>/{unitCode}</Muted>
      </NoWrap>
    ),
  },
  base: {
    header: 'Per stock unit',
    align: 'end',
    from: 'lg',
    cell: ({ basePrice }) => <AverageCost amount={basePrice} />,
  },
} satisfies Record<string, Column<PurchasePrice>>;

/** The latest prices of one item, or of one vendor. */
export function PriceHistory(filters: { itemId: string } | { vendorId: string }): ReactElement {
  return (
    <ListPreview
      title="Price history"
      list={purchasePrices.list}
      filters={filters}
      all="/dashboard/purchasing/prices"
      columns={[
        priceColumn.date,
        'itemId' in filters ? priceColumn.vendor : priceColumn.item,
        priceColumn.quantity,
        priceColumn.price,
      ]}
      rowLink={orderPageOf}
      none="No order has been approved yet."
    />
  );
}
