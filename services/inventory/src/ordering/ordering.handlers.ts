import { type Input, ordering, type Output, reaches, reachOf } from '@fairlead/contracts';
import { decimal } from '@fairlead/money';
import { type Call, Handles, havingCode, loadByIds, select, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { ItemEntity } from '../items/item.entity';
import { WarehouseEntity } from '../warehouses/warehouse.entity';
import { lockProgress, type OrderProgressEntity } from './order-progress.entity';

type LookUp = typeof ordering.lookUp;
type StopReceiving = typeof ordering.stopReceiving;
type Amend = typeof ordering.amend;

@Controller()
export class OrderingHandlers {
  @Handles(ordering.lookUp)
  async lookUp({ warehouseId, itemIds }: Input<LookUp>, { db }: Call): Promise<Output<LookUp>> {
    const [warehouse = null] = await loadByIds(db, WarehouseEntity, [warehouseId]);
    return { warehouse, items: await loadByIds(db, ItemEntity, itemIds) };
  }

  @Handles(ordering.itemsById)
  itemsById({ ids }: Input<typeof ordering.itemsById>, { db }: Call): Promise<ItemEntity[]> {
    return loadByIds(db, ItemEntity, ids);
  }

  @Handles(ordering.itemsByCode)
  itemsByCode({ codes }: Input<typeof ordering.itemsByCode>, { db }: Call): Promise<ItemEntity[]> {
    return select(db, ItemEntity, ...havingCode(codes)).getMany();
  }

  @Handles(ordering.warehousesByCode)
  async warehousesByCode({ codes }: Input<typeof ordering.warehousesByCode>, call: Call): Promise<WarehouseEntity[]> {
    const query = select(call.db, WarehouseEntity, ...havingCode(codes));
    return (await query.getMany()).filter((found) => reaches(call.caller, reachOf(found, { shared: true })));
  }

  @Handles(ordering.stopReceiving)
  stopReceiving(
    { order, onlyIfNothingArrived }: Input<StopReceiving>,
    work: UnitOfWork,
  ): Promise<Output<StopReceiving>> {
    return answer(work, order, (progress) => {
      progress.stopped ||= !(onlyIfNothingArrived && progress.anythingArrived);
      return progress.stopped;
    });
  }

  @Handles(ordering.amend)
  amend({ order, atMost }: Input<Amend>, work: UnitOfWork): Promise<Output<Amend>> {
    return answer(work, order, ({ received }) =>
      Object.entries(atMost).every(([lineId, quantity]) => decimal(received[lineId] ?? '0').lte(quantity)),
    );
  }
}

/** A repeated or late request changes nothing, and hears what was decided. */
async function answer(
  work: UnitOfWork,
  order: Input<Amend>['order'],
  agrees: (progress: OrderProgressEntity) => boolean,
): Promise<Output<Amend>> {
  const progress = await lockProgress(work, order);
  if (order.intent > progress.answeredIntent) {
    progress.answeredIntent = order.intent;
    if (agrees(progress)) progress.agreedIntent = order.intent;
    await work.save(progress, 'answered');
  }
  return { agreed: progress.agreedIntent === order.intent, progress };
}
