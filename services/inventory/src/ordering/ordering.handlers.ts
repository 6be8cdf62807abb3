import { type Input, ordering, type Output } from '@fairlead/contracts';
import { type Call, Handles, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { In } from 'typeorm';
import { ItemEntity } from '../items/item.entity';
import { WarehouseEntity } from '../warehouses/warehouse.entity';
import { lockProgress } from './order-progress.entity';

type LookUp = typeof ordering.lookUp;
type StopReceiving = typeof ordering.stopReceiving;

@Controller()
export class OrderingHandlers {
  @Handles(ordering.lookUp)
  async lookUp({ warehouseId, itemIds }: Input<LookUp>, { db }: Call): Promise<Output<LookUp>> {
    return {
      warehouse: await db.findOneBy(WarehouseEntity, { id: warehouseId }),
      items: await db.findBy(ItemEntity, { id: In(itemIds) }),
    };
  }

  @Handles(ordering.stopReceiving)
  async stopReceiving(input: Input<StopReceiving>, work: UnitOfWork): Promise<Output<StopReceiving>> {
    const { order, onlyIfNothingArrived } = input;
    const progress = await lockProgress(work, order);

    // A repeated or late request changes nothing, and hears what was decided.
    if (order.revision > progress.revision) {
      progress.revision = order.revision;
      progress.stopped ||= !(onlyIfNothingArrived && progress.anythingArrived);
      await work.save(progress, progress.stopped ? 'stopped' : 'kept-open');
    }
    return { agreed: progress.stopped && progress.revision === order.revision, progress };
  }
}
