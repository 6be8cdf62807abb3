import { deliveryFeed, type EventOf } from '@fairlead/contracts';
import { decimal, plain } from '@fairlead/money';
import { Listens, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';

type Delivery = EventOf<typeof deliveryFeed>;

/** A return counts against what arrived, and a reversal is a delivery of its own that undoes another. */
function deliveriesIn({ state, record }: Delivery): object[] {
  const { lines, reversal, ...delivery } = state;
  const servicesTimes = (sign: number): object[] =>
    lines
      .filter(({ stocked }) => !stocked)
      .map(({ orderLineId, quantity, value }) => ({
        order_line_id: orderLineId,
        quantity: plain(decimal(quantity).times(sign)),
        value: plain(decimal(value).times(sign)),
      }));

  const sign = record.type === 'vendor-return' ? -1 : 1;
  const undoing = reversal && { ...delivery, id: reversal.id, date: reversal.date, services: servicesTimes(-sign) };
  return [{ ...delivery, services: servicesTimes(sign) }, ...(undoing ? [undoing] : [])];
}

/** The journal knows a receipt only by its value. This says which order it was for, and what services came with it. */
@Controller()
export class DeliveriesListener {
  @Listens({ name: 'deliveries', feed: deliveryFeed, touches: ['Books'] })
  async follow(events: Delivery[], work: UnitOfWork): Promise<void> {
    await work.db.query(
      `INSERT INTO deliveries SELECT * FROM json_to_recordset($1) AS delivery (id uuid, date date, "purchaseOrderId" uuid,
         "orderNumber" text, "vendorId" uuid, "vendorName" text, "divisionId" uuid, "aboardId" uuid, services jsonb)
       ON CONFLICT DO NOTHING`,
      [JSON.stringify(events.flatMap(deliveriesIn))],
    );
    for (const { record } of events) work.concerns({ ...record, permission: 'vendor-bill.read' });
  }
}
