import { minorUnitOf } from '@fairlead/money';
import type { UnitOfWork } from '@fairlead/service-kit';
import { deliveriesOn } from './deliveries';
import type { DeliveryEntity } from './delivery.entity';
import type { ChargedLine } from './order-match';

/** A bill or a credit note, with its lines of one order. */
export interface Charge extends Pick<
  DeliveryEntity,
  'id' | 'date' | 'number' | 'documentKey' | 'purchaseOrderId' | 'vendorId' | 'vendorName'
> {
  divisionId: string | null;
  vesselAssetId: string | null;
  isVoid: boolean;
  charged: ChargedLine[];
}

export interface OrderHistory {
  id: string;
  deliveries: DeliveryEntity[];
  /** The last to have changed comes last. */
  charges: Charge[];
  /** What each of them posted by itself to goods received, not billed. A credit there is positive. */
  accrued: Map<string, string>;
}

const CHARGES = `
  SELECT bill.id, bill.date, bill.number, 'vendor-bill/' || bill.id AS "documentKey",
         line.purchase_order_id AS "purchaseOrderId",
         bill.party_id AS "vendorId", bill.party_name AS "vendorName", named."divisionId", named."vesselAssetId",
         bill.status = 'void' AS "isVoid",
         json_agg(json_build_object(
           'billLineId', coalesce(credited_line_id, line.id), 'orderLineId', order_line_id,
           'quantity', CAST(coalesce(-credited_quantity, quantity) AS text),
           'amount', CAST(sign * round(line.net * exchange_rate, $2) AS text),
           'stockValue', CAST(sign * coalesce(stock_value, 0) AS text)
         ) ORDER BY position) AS charged
  FROM vendor_bill_lines AS line
  JOIN vendor_bills AS bill ON bill.id = line.document_id
  JOIN jsonb_to_recordset(bill.orders) AS named (id uuid, "divisionId" uuid, "vesselAssetId" uuid) ON named.id = line.purchase_order_id
  CROSS JOIN LATERAL (SELECT CASE WHEN credit_for_id IS NULL THEN 1 ELSE -1 END AS sign) AS side
  WHERE line.purchase_order_id = ANY($1)
  GROUP BY bill.id, line.purchase_order_id, named."divisionId", named."vesselAssetId" ORDER BY bill.updated_at, bill.id`;

const ACCRUED = `
  SELECT purchase_order_id AS "purchaseOrderId", document_id AS id, -sum(amount) AS amount FROM postings
  WHERE purchase_order_id = ANY($1) AND account = 'received-not-billed' AND source_id IS NULL GROUP BY 1, 2`;

export async function historiesOf(work: UnitOfWork, ids: readonly string[], currency: string): Promise<OrderHistory[]> {
  const deliveries = await deliveriesOn(work, ids);
  const charges = await work.db.query<Charge[]>(CHARGES, [ids, minorUnitOf(currency)]);
  const accrued = await work.db.query<Record<'purchaseOrderId' | 'id' | 'amount', string>[]>(ACCRUED, [ids]);
  return ids.map((id) => {
    const isOwn = ({ purchaseOrderId }: { purchaseOrderId: string }): boolean => purchaseOrderId === id;
    return {
      id,
      deliveries: deliveries.filter(isOwn),
      charges: charges.filter(isOwn),
      accrued: new Map(accrued.filter(isOwn).map((document) => [document.id, document.amount])),
    };
  });
}
