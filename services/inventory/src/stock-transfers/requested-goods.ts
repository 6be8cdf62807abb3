import { type Input, type Requisition, requisitions, type stockTransfers } from '@fairlead/contracts';
import { decimal, plain, sum } from '@fairlead/money';
import { type Call, conflict, lookUpDivision, refused, type UnitOfWork } from '@fairlead/service-kit';
import type { TransferLineEntity } from './stock-transfer.entity';

export async function lookUpRequisition(
  input: Input<typeof stockTransfers.post>,
  call: Call,
): Promise<Requisition | null> {
  await lookUpDivision(input, call);
  return input.requisitionId ? call.ask(requisitions.get, { id: input.requisitionId }) : null;
}

const SENT = `
  SELECT transfer.id, requisition_line_id AS "lineId", sum(quantity - lost_quantity) AS quantity
  FROM stock_transfers AS transfer JOIN stock_transfer_lines AS line ON line.document_id = transfer.id
  WHERE requisition_id = $1 AND to_warehouse_id = $2 AND status <> 'reversed' GROUP BY 1, 2`;

/**
 * A colleague may have cancelled, ordered or sent a line since the form was opened. Purchasing hears of a transfer a
 * moment after it is posted, so transfers for one requisition take turns, and each counts those that it has not heard of.
 */
export async function assertStillWanted(
  work: UnitOfWork,
  requisition: Requisition,
  lines: TransferLineEntity[],
): Promise<void> {
  const { id: requisitionId, number, warehouseId } = requisition;
  await work.lockEach('requisition', [requisitionId]);
  const earlier = await work.db.query<Record<'id' | 'lineId' | 'quantity', string>[]>(SENT, [
    requisitionId,
    warehouseId,
  ]);

  for (const { id, itemName, status, openQuantity, supplies } of requisition.lines) {
    const sent = lines.filter(({ requisitionLineId }) => requisitionLineId === id);
    const [first] = sent;
    if (!first) continue;
    if (status !== 'open') throw conflict('wrong-state', `${itemName} on ${number} is ${status} already.`);

    const unheard = earlier.filter((each) => each.lineId === id && !supplies.some((known) => known.id === each.id));
    const open = decimal(openQuantity)
      .minus(sum(unheard.map(({ quantity }) => quantity)))
      .clamp(0, Infinity);
    if (sum(sent.map(({ quantity }) => quantity)).greaterThan(open)) {
      const detail = `${number} has only ${plain(open)} of ${itemName} open. Send any more by a transfer of its own.`;
      throw refused('above-requested', detail, `lines.${lines.indexOf(first)}.quantity`);
    }
  }
}
