import { Box, HStack } from '@chakra-ui/react';
import { type LastPrice, type OrderLine, pages, type PurchaseOrder, purchasePrices } from '@fairlead/contracts';
import { sum, toAmount, type Totals } from '@fairlead/money';
import {
  type Column,
  DiscountedPrice,
  formatDay,
  formatQuantity,
  Gauge,
  Money,
  NameAndCode,
  Panel,
  Quantity,
  RecordLink,
  RowsTable,
  Status,
  Sums,
  useProfile,
  useRead,
} from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';
import { LineAccount } from '../billing/account-fields';
import { isReleased } from './order-columns';

type Summed = Totals & { currency: string; freight: string; baseTotal?: string | null };

export function OrderSums({ net, freight, tax, total, currency, baseTotal }: Summed): ReactElement {
  const { baseCurrency } = useProfile().company;
  const money = (amount: string): ReactElement => <Money amount={amount} currency={currency} />;
  return (
    <Sums
      sums={{
        Net: money(toAmount(sum([net]).minus(freight), currency)),
        ...(Number(freight) > 0 && { Freight: money(freight) }),
        Tax: money(tax),
        ...(currency !== baseCurrency && baseTotal && { [`Total in ${baseCurrency}`]: <Money amount={baseTotal} /> }),
        Total: money(total),
      }}
    />
  );
}

/** An item as a link, or free text as it is. */
export function Goods({ itemId, itemName, itemCode }: Pick<OrderLine, 'itemId' | 'itemName' | 'itemCode'>): ReactNode {
  if (!itemId) return itemName;
  return (
    <RecordLink quiet to={pages.item(itemId)}>
      <NameAndCode name={itemName} code={itemCode} />
    </RecordLink>
  );
}

/** An imported price has no order here, and leads to its item. */
export function orderPageOf({ orderId, itemId, isHistory }: LastPrice['paid']): string {
  return isHistory ? pages.item(itemId) : pages.purchaseOrder(orderId);
}

function LastPaid({ paid, change }: LastPrice): ReactElement {
  const rise = Number(change);
  return (
    <HStack fontSize="xs" color="fg.muted" gap="1.5" rowGap="0" wrap="wrap" mt="0.5">
      <span>
        Last paid <Money amount={paid.netPrice} currency={paid.currency} /> per {paid.unitCode} to {paid.vendorName},{' '}
        <RecordLink underlined to={orderPageOf(paid)}>
          {formatDay(paid.date)}
        </RecordLink>
      </span>
      {rise !== 0 && (
        <Status tone={rise > 0 ? 'waiting' : 'good'}>
          {formatQuantity(Math.abs(rise))}% {rise > 0 ? 'dearer' : 'cheaper'}
        </Status>
      )}
    </HStack>
  );
}

const received: Column<OrderLine> = {
  header: 'Received',
  from: 'sm',
  cell: ({ receivedQuantity, quantity, held }) =>
    held ? (
      <Status tone="waiting">Held for approval</Status>
    ) : (
      <Gauge
        share={(100 * Number(receivedQuantity)) / Number(quantity)}
        label={`${formatQuantity(receivedQuantity)} of ${formatQuantity(quantity)}`}
      />
    ),
};

export function OrderLines({ order }: { order: PurchaseOrder }): ReactElement {
  const { id, currency, status, lines } = order;
  const isUndecided = status === 'draft' || status === 'pending' || status === 'rejected';
  const lastPrices = useRead(purchasePrices.lastPaid, isUndecided ? { id } : undefined).currentData?.items;

  const columns: Column<OrderLine>[] = [
    {
      header: 'Item',
      cell: (line) => {
        const last = lastPrices?.find(({ lineId }) => lineId === line.id);
        return (
          <>
            <Goods {...line} />
            <LineAccount id={line.accountId} />
            {line.expectedOn && (
              <Box fontSize="xs" color="fg.muted">
                Expected {formatDay(line.expectedOn)}
              </Box>
            )}
            {last && <LastPaid {...last} />}
          </>
        );
      },
    },
    ...(isReleased(order) ? [received] : []),
    {
      header: 'Quantity',
      align: 'end',
      cell: ({ quantity, unitCode }) => <Quantity value={quantity} unit={unitCode} />,
    },
    {
      header: 'Price',
      align: 'end',
      cell: (line) => <DiscountedPrice line={line} currency={currency} />,
    },
    { header: 'Tax', align: 'end', from: 'md', cell: ({ taxRate }) => `${formatQuantity(taxRate)}%` },
    { header: 'Net', align: 'end', from: 'sm', cell: ({ net }) => <Money amount={net} currency={currency} /> },
  ];
  return (
    <Panel flush>
      <RowsTable label="Lines" rows={lines} columns={columns} />
      <OrderSums {...order} />
    </Panel>
  );
}
