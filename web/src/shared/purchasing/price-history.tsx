import { pages, type PurchasePrice, purchasePrices } from '@fairlead/contracts';
import {
  AverageCost,
  type Column,
  DataTable,
  Day,
  Empty,
  Glance,
  ListBar,
  Money,
  Muted,
  Page,
  Quantity,
  RecordLink,
  Unbroken,
  useList,
} from '@fairlead/web-kit';
import { Tags } from 'lucide-react';
import type { ReactElement } from 'react';
import { MasterFilter } from '../masters/master-filter';
import { itemKind } from '../masters/master-kinds';
import { Goods } from './order-lines';
import { vendorKind } from './vendor-kind';

const column = {
  date: { header: 'Date', sort: 'date', cell: ({ date }) => <Day date={date} /> },
  order: { header: 'Order', from: 'lg', cell: ({ orderNumber }) => <Unbroken>{orderNumber}</Unbroken> },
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
      <Unbroken>
        <Money amount={netPrice} currency={currency} /> <Muted>/{unitCode}</Muted>
      </Unbroken>
    ),
  },
  base: {
    header: 'Per stock unit',
    align: 'end',
    from: 'lg',
    cell: ({ basePrice }) => <AverageCost amount={basePrice} />,
  },
} satisfies Record<string, Column<PurchasePrice>>;

const itsOrder = ({ orderId }: PurchasePrice): string => pages.purchaseOrder(orderId);

/** The latest prices of one item, or of one vendor. */
export function PriceHistory(filters: { itemId: string } | { vendorId: string }): ReactElement {
  return (
    <Glance
      title="Price history"
      list={purchasePrices.list}
      filters={filters}
      all="/dashboard/purchasing/prices"
      columns={[column.date, 'itemId' in filters ? column.vendor : column.item, column.quantity, column.price]}
      rowLink={itsOrder}
      none="No order has been approved yet."
    />
  );
}

/** What have we paid for this, and to whom? */
export function PricesPage(): ReactElement {
  const list = useList(purchasePrices.list);
  return (
    <Page title="Price history">
      <ListBar list={list} searchLabel="Search items">
        <MasterFilter list={list} kind={itemKind} />
        <MasterFilter list={list} kind={vendorKind} />
      </ListBar>
      <DataTable
        list={list}
        columns={Object.values(column)}
        rowLink={itsOrder}
        empty={
          <Empty icon={Tags} title="No prices yet">
            Each item on an approved order adds its price here.
          </Empty>
        }
      />
    </Page>
  );
}
