import { type OrderLine, pages, type PurchaseOrder } from '@fairlead/contracts';
import type { Totals } from '@fairlead/money';
import {
  type Column,
  formatQuantity,
  Gauge,
  Money,
  Named,
  Panel,
  Quantity,
  RecordLink,
  RowsTable,
  Sums,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { isReleased } from './order-columns';

export function OrderSums({ net, tax, total, currency }: Totals & { currency: string }): ReactElement {
  const money = (amount: string): ReactElement => <Money amount={amount} currency={currency} />;
  return <Sums sums={{ Net: money(net), Tax: money(tax), Total: money(total) }} />;
}

const received: Column<OrderLine> = {
  header: 'Received',
  from: 'sm',
  cell: ({ receivedQuantity, quantity }) => (
    <Gauge
      share={(100 * Number(receivedQuantity)) / Number(quantity)}
      label={`${formatQuantity(receivedQuantity)} of ${formatQuantity(quantity)}`}
    />
  ),
};

export function OrderLines({ order }: { order: PurchaseOrder }): ReactElement {
  const { currency } = order;
  const columns: Column<OrderLine>[] = [
    {
      header: 'Item',
      cell: ({ itemId, itemName, itemCode }) =>
        itemId ? (
          <RecordLink quiet to={pages.item(itemId)}>
            <Named name={itemName} code={itemCode} />
          </RecordLink>
        ) : (
          itemName
        ),
    },
    ...(isReleased(order) ? [received] : []),
    {
      header: 'Quantity',
      align: 'end',
      cell: ({ quantity, unitCode }) => <Quantity value={quantity} unit={unitCode} />,
    },
    { header: 'Price', align: 'end', cell: ({ unitPrice }) => <Money amount={unitPrice} currency={currency} /> },
    { header: 'Tax', align: 'end', from: 'md', cell: ({ taxRate }) => `${formatQuantity(taxRate)}%` },
    { header: 'Net', align: 'end', from: 'sm', cell: ({ net }) => <Money amount={net} currency={currency} /> },
  ];
  return (
    <Panel flush>
      <RowsTable label="Lines" rows={order.lines} columns={columns} />
      <OrderSums {...order} />
    </Panel>
  );
}
