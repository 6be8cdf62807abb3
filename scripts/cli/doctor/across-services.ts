import { serviceNames } from '@fairlead/contracts';
import type { Invariant } from '@fairlead/service-kit';

/** No service reads another's schema. The doctor does, to see that their copies agree. */
export const acrossServices: Invariant[] = [
  {
    name: 'Each order shows what inventory has received on it, but for events on their way',
    faults: `
      WITH on_their_way AS (
        SELECT coalesce(record_id, CAST(event -> 'record' ->> 'id' AS uuid)) AS id FROM inventory.outbox
        WHERE record_type = 'order-progress' AND (position IS NULL OR position > coalesce(
          (SELECT position FROM purchasing.listener_positions WHERE listener = 'goods-received'), 0
        ))
      )
      SELECT format('%s shows %s of %s as received, and inventory has %s',
                    po.number, received_quantity, item_name, arrived) AS fault
      FROM purchasing.purchase_orders AS po
      JOIN purchasing.purchase_order_lines AS line ON line.document_id = po.id
      LEFT JOIN inventory.order_progress AS progress ON progress.id = po.id,
      LATERAL (SELECT coalesce(CAST(received ->> line.id::text AS numeric), 0) AS arrived) AS inventory
      WHERE received_quantity <> arrived AND po.id NOT IN (SELECT id FROM on_their_way)`,
  },
  {
    name: 'No event is parked',
    faults: serviceNames
      .map((name) => `SELECT format('${name}, %s: %s', listener, error) AS fault FROM ${name}.parked_events`)
      .join(' UNION ALL '),
  },
];
