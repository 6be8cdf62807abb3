import {
  type Input,
  purchaseOrders,
  type RaisedOrders,
  type WorkOrderReference,
  workOrders,
} from '@fairlead/contracts';
import { decimal, plain } from '@fairlead/money';
import { type Call, Handles, type Problem, refused, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { itemIdsOf } from '../prices/purchase-price.entity';
import { type Destination, lookUpDestination } from '../purchase-orders/destination';
import { saveOrders } from '../purchase-orders/save-order';
import { showOrder } from '../purchase-orders/show-order';
import { draftsFor } from './needs';
import { onOrder } from './on-order';

type Request = Input<typeof purchaseOrders.forShortage>;

interface Shortage extends Destination {
  workOrder: WorkOrderReference;
  warehouseId: string;
}

function nothingToOrder({ number }: WorkOrderReference): Problem {
  return refused('nothing-short', `${number} is short of nothing that isn't on order already.`);
}

async function lookUpShortage({ workOrderId }: Request, call: Call): Promise<Shortage> {
  const workOrder = await call.ask(workOrders.lookUp, { id: workOrderId });
  const { warehouseId, assetId, divisionId, shortages: lines } = workOrder;
  if (!warehouseId || lines.length === 0) throw nothingToOrder(workOrder);
  return { ...(await lookUpDestination({ warehouseId, assetId, divisionId, lines }, call)), workOrder, warehouseId };
}

@Controller()
export class ShortageHandlers {
  @Handles(purchaseOrders.forShortage, lookUpShortage)
  async orderShortage({ vendorId }: Request, work: UnitOfWork, shortage: Shortage): Promise<RaisedOrders> {
    const { workOrder, warehouseId } = shortage;
    await work.lockName(`shortage ${workOrder.id}`);
    const orderedOf = await onOrder(work, itemIdsOf(workOrder.shortages), workOrder.id);
    const needs = workOrder.shortages.flatMap(({ itemId, quantity }) => {
      const rest = decimal(quantity).minus(orderedOf(warehouseId, itemId));
      return rest.greaterThan(0) ? { itemId, vendorId, quantity: plain(rest) } : [];
    });
    if (needs.length === 0) throw nothingToOrder(workOrder);

    const note = `Parts for ${workOrder.title}`;
    const orders = (await draftsFor(work, needs, shortage, { warehouseId, note })).map(({ order }) => order);
    await saveOrders(work, orders);
    return { orders: orders.map((order) => showOrder(order, work.caller)) };
  }
}
