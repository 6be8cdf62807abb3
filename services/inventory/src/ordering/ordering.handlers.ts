import { type Input, ordering, type Output, reaches, reachOf } from '@fairlead/contracts';
import { decimal } from '@fairlead/money';
import { byId, byIds, type Call, Handles, havingCode, readRows, type UnitOfWork } from '@fairlead/service-kit';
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
    const [warehouse = null] = await readRows(db, WarehouseEntity, byId(warehouseId));
    return { warehouse, items: await readRows(db, ItemEntity, byIds(itemIds)) };
  }

  @Handles(ordering.itemsByCode)
  itemsByCode({ codes }: Input<typeof ordering.itemsByCode>, { db }: Call): Promise<ItemEntity[]> {
    return db
      .createQueryBuilder(ItemEntity, 'record')
      .where(...havingCode(codes))
      .getMany();
  }

  @Handles(ordering.warehousesByCode)
  async warehousesByCode({ codes }: Input<typeof ordering.warehousesByCode>, call: Call): Promise<WarehouseEntity[]> {
    const query = call.db.createQueryBuilder(WarehouseEntity, 'record').where(...havingCode(codes));
    return (await query.getMany()).filter((found) => reaches(call.caller, reachOf(found, { shared: true })));
  }

  @Handles(ordering.kept)
  async kept({ id }: Input<typeof ordering.kept>, { db }: Call): Promise<Output<typeof ordering.kept>> {
    // What went back for replacement has been taken off the received quantities already.
    const rows = await db.query<{ line: string; kept: string }[]>(
      `SELECT received.key AS line, trim_scale(received.value::numeric - coalesce((
         SELECT sum(line.returned_quantity) FROM vendor_returns AS sent
         JOIN vendor_return_lines AS line ON line.document_id = sent.id AND line.order_line_id = received.key::uuid
         WHERE sent.purchase_order_id = $1 AND sent.outcome = 'credit' AND sent.reversal IS NULL
       ), 0)) AS kept
       FROM order_progress, jsonb_each_text(order_progress.received) AS received WHERE order_progress.id = $1`,
      [id],
    );
    return { kept: Object.fromEntries(rows.map(({ line, kept }) => [line, kept])) };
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
