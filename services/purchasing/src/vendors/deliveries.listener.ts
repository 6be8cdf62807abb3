import { type EventOf, goodsReceiptFeed } from '@fairlead/contracts';
import { Listens, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';

@Controller()
export class DeliveriesListener {
  /** The expected date and the price are those at the time, so a later amendment makes no late delivery punctual. */
  @Listens({ name: 'deliveries', feed: goodsReceiptFeed, touches: ['GoodsReceipt'] })
  async follow(events: EventOf<typeof goodsReceiptFeed>[], work: UnitOfWork): Promise<void> {
    const lines = events.flatMap(({ state: { date, reversal, lines } }) =>
      lines.map((line) => ({ ...line, date, isReversed: reversal !== null })),
    );
    await work.db.query(
      `INSERT INTO deliveries
       SELECT came.id, po.vendor_id, po.division_id, po.vessel_asset_id, came.date,
              coalesce(line.expected_on, po.expected_on, CAST(po.confirmation ->> 'deliveryOn' AS date)),
              came."acceptedQuantity", came."rejectedQuantity", line.net / line.quantity * po.exchange_rate
       FROM json_to_recordset($1)
         AS came (id uuid, date date, "orderLineId" uuid, "acceptedQuantity" numeric, "rejectedQuantity" numeric)
       JOIN purchase_order_lines line ON line.id = came."orderLineId"
       JOIN purchase_orders po ON po.id = line.document_id
       ON CONFLICT DO NOTHING`,
      [JSON.stringify(lines)],
    );
    const reversedIds = lines.filter(({ isReversed }) => isReversed).map(({ id }) => id);
    if (reversedIds.length > 0) {
      await work.db.query('UPDATE deliveries SET reversed = true WHERE id = ANY($1)', [reversedIds]);
    }
    for (const { record } of events) work.concerns({ ...record, permission: 'purchase-order.read' });
  }
}
