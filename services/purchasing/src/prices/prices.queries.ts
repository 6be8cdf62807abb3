import { type Input, type Output, type Page, type PurchasePrice, purchasePrices } from '@fairlead/contracts';
import { decimal, netPrice, plain, toPrice } from '@fairlead/money';
import { type Call, filter, Handles, paginate, search } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { type OrderLineEntity, PurchaseOrderEntity } from '../purchase-orders/purchase-order.entity';
import { itemIdsOf, latestPrices, visiblePrices } from './purchase-price.entity';

type Prices = typeof purchasePrices;

function show(price: PurchasePrice, { caller }: Call): PurchasePrice {
  return {
    ...price,
    netPrice: toPrice(price.netPrice, price.currency),
    basePrice: toPrice(price.basePrice, caller.company.baseCurrency),
  };
}

/** For a stock unit, in the base currency, so that packs and currencies compare. */
function changeSince(paid: PurchasePrice, line: OrderLineEntity, { exchangeRate }: PurchaseOrderEntity): string | null {
  if (exchangeRate === null || decimal(paid.basePrice).isZero()) return null;
  const now = netPrice(line).times(exchangeRate).dividedBy(line.factor);
  return plain(now.dividedBy(paid.basePrice).minus(1).times(100).toDecimalPlaces(1));
}

@Controller()
export class PriceQueries {
  @Handles(purchasePrices.list)
  list(input: Input<Prices['list']>, call: Call): Promise<Page<PurchasePrice>> {
    const query = visiblePrices(call);
    search(query, input.q, ['price.item_code', 'price.item_name']);
    filter(query, { 'price.item_id = :value': input.itemId, 'price.vendor_id = :value': input.vendorId });
    return paginate(call, query, input, { sorts: { date: 'price.date' }, toRow: (price) => show(price, call) });
  }

  @Handles(purchasePrices.lastPaid)
  async lastPaid({ id }: Input<Prices['lastPaid']>, call: Call): Promise<Output<Prices['lastPaid']>> {
    const order = await call.get(PurchaseOrderEntity, id);
    const prices = await latestPrices(call, itemIdsOf(order.lines), {
      'price.order_id <> :value AND price.received_quantity > 0': id,
    });
    const items = order.lines.flatMap((line) => {
      const paid = prices.get(line.itemId);
      return paid ? { lineId: line.id, paid: show(paid, call), change: changeSince(paid, line, order) } : [];
    });
    return { items };
  }
}
