import { type EventOf, orderProgressFeed } from '@fairlead/contracts';
import { Listens, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { applyProgress } from './order-progress';
import { PurchaseOrderEntity } from './purchase-order.entity';
import { saveOrders } from './save-order';

@Controller()
export class GoodsReceivedListener {
  @Listens({ name: 'goods-received', feed: orderProgressFeed, touches: ['PurchaseOrder'] })
  async follow(events: EventOf<typeof orderProgressFeed>[], work: UnitOfWork): Promise<void> {
    const ids = events.map(({ state }) => state.id);
    const orders = await work.lockByIds(PurchaseOrderEntity, ids);

    const byId = new Map(orders.map((order) => [order.id, order]));
    for (const { state } of events) {
      const order = byId.get(state.id);
      if (order) applyProgress(order, state);
    }
    await saveOrders(work, orders, 'received');
  }
}
