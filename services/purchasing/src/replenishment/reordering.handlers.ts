import {
  type Input,
  MAX_SUGGESTIONS,
  ordering,
  type Output,
  type RaisedOrders,
  reordering,
  type ReorderSuggestion,
  type Shortfall,
} from '@fairlead/contracts';
import { type Decimal, decimal, plain } from '@fairlead/money';
import { type Call, Handles, refused, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { itemIdsOf } from '../prices/purchase-price.entity';
import { type Destination, lookUpDestination } from '../purchase-orders/destination';
import type { PurchaseOrderEntity } from '../purchase-orders/purchase-order.entity';
import { saveOrders } from '../purchase-orders/save-order';
import { showOrder } from '../purchase-orders/show-order';
import { draftsFor, usualVendors } from './needs';
import { onOrder } from './on-order';

type Suggestions = typeof reordering.suggestions;
type Chosen = Input<typeof reordering.order>;
type Delivery = Chosen & { warehouseId: string; destination: Destination };

/** Nothing, if what is on its way lifts it above the minimum. */
function quantityToOrder(
  { minimum, maximum, onHand, reserved, inTransit, decimals }: Shortfall,
  ordered: string,
): Decimal {
  const expected = decimal(onHand).minus(reserved).plus(inTransit).plus(ordered);
  if (expected.greaterThan(minimum)) return decimal('0');
  const step = decimal('0.1').pow(decimals);
  return decimal(maximum ?? minimum)
    .minus(expected)
    .dividedBy(step)
    .ceil()
    .times(step);
}

async function suggest(shortfalls: Shortfall[], call: Call): Promise<ReorderSuggestion[]> {
  const orderedOf = await onOrder(call, itemIdsOf(shortfalls));
  const usual = await usualVendors(
    call,
    shortfalls.map(({ itemId, preferredVendorId }) => ({ id: itemId, preferredVendorId })),
  );

  return shortfalls.flatMap((shortfall) => {
    const { warehouseId, itemId } = shortfall;
    const ordered = orderedOf(warehouseId, itemId);
    const quantity = quantityToOrder(shortfall, ordered);
    if (quantity.lte(0)) return [];

    const vendor = usual.get(itemId);
    return {
      ...shortfall,
      id: `${warehouseId}:${itemId}`,
      onOrder: ordered,
      quantity: plain(quantity),
      vendorId: vendor?.id ?? null,
      vendorName: vendor?.name ?? null,
    };
  });
}

function byWarehouse(chosen: Chosen, call: Call): Promise<Delivery[]> {
  const all = chosen.lines.filter(({ quantity }) => !decimal(quantity).isZero());
  if (all.length === 0) throw refused('nothing-to-order', 'Every quantity is zero. Enter what to order.', 'lines');
  const warehouseIds = [...new Set(all.map(({ warehouseId }) => warehouseId))];
  return Promise.all(
    warehouseIds.map(async (warehouseId) => {
      const lines = all.filter((line) => line.warehouseId === warehouseId);
      return { warehouseId, lines, destination: await lookUpDestination({ warehouseId, lines }, call) };
    }),
  );
}

@Controller()
export class ReorderingHandlers {
  @Handles(reordering.suggestions)
  async suggestions({ warehouseId }: Input<Suggestions>, call: Call): Promise<Output<Suggestions>> {
    const found: ReorderSuggestion[] = [];
    let after: string | undefined;
    do {
      const { items, next } = await call.ask(ordering.shortfalls, { warehouseId, after });
      found.push(...(await suggest(items, call)));
      after = next ?? undefined;
    } while (after && found.length <= MAX_SUGGESTIONS);
    return { items: found.slice(0, MAX_SUGGESTIONS), more: found.length > MAX_SUGGESTIONS };
  }

  @Handles(reordering.order, byWarehouse)
  async order(_chosen: Chosen, work: UnitOfWork, deliveries: Delivery[]): Promise<RaisedOrders> {
    const orders: PurchaseOrderEntity[] = [];
    for (const { warehouseId, lines, destination } of deliveries) {
      const raised = await draftsFor(work, lines, destination, {
        warehouseId,
        note: 'To bring stock back to its level',
      });
      orders.push(...raised.map(({ order }) => order));
    }
    await saveOrders(work, orders);
    return { orders: orders.map((order) => showOrder(order, work.caller)) };
  }
}
