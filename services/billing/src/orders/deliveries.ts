import { documentKeyOf, type EventOf, type stockValueFeed } from '@fairlead/contracts';
import { decimal, plain } from '@fairlead/money';
import { type Context, copyRows, select, type UnitOfWork } from '@fairlead/service-kit';
import { Any } from 'typeorm';
import { type CostPurpose, usualAccountsFor } from '../chart/usual-accounts';
import { DeliveryEntity } from './delivery.entity';
import type { DeliveredLine } from './order-match';

const negated = (figure: string): string => plain(decimal(figure).negated());

type Heard = EventOf<typeof stockValueFeed>;

/** What gives each received line its usual account. Goods are for no work until they are used. */
function purposesIn({ state }: Heard): CostPurpose[] {
  if ('purpose' in state || 'outcome' in state) return [];
  return state.lines.map(({ itemId, stocked }) => ({ itemId, workOrderId: stocked ? null : state.workOrderId }));
}

function deliveriesIn(event: Heard, usualFor: (purpose: CostPurpose) => string | null): DeliveryEntity[] {
  const [{ state, record }, purposes] = [event, purposesIn(event)];
  if ('purpose' in state) return [];
  const { id, date, number, purchaseOrderId, orderNumber, vendorId, vendorName, divisionId, vesselAssetId, reversal } =
    state;
  const delivery = {
    id,
    date,
    number,
    purchaseOrderId,
    orderNumber,
    vendorId,
    vendorName,
    divisionId,
    vesselAssetId,
    version: 1,
    documentKey: documentKeyOf(record),
    purpose: 'outcome' in state ? null : { assetId: state.assetId, workOrderId: state.workOrderId, jobId: state.jobId },
    lines: state.lines.map((line, at): DeliveredLine => {
      if ('receiptLineId' in line) {
        const staysArrived = 'outcome' in state && state.outcome === 'credit';
        return { receiptLineId: line.receiptLineId, quantity: negated(line.returnedQuantity), staysArrived };
      }
      const { id: receiptLineId, acceptedQuantity: quantity, orderLineId, itemName, stocked, owed, value } = line;
      const accountId = line.accountId ?? usualFor(purposes[at] ?? {}) ?? undefined;
      return { receiptLineId, quantity, terms: { orderLineId, itemName, stocked, owed, value, accountId } };
    }),
  };
  if (!reversal) return [delivery];

  const lines = delivery.lines.map((line) => ({ ...line, terms: undefined, quantity: negated(line.quantity) }));
  const documentKey = `stock-reversal/${reversal.id}` as const;
  return [
    delivery,
    { ...delivery, id: reversal.id, date: reversal.date, number: reversal.number, documentKey, purpose: null, lines },
  ];
}

/** It answers with the orders that they are of. */
export async function keepDeliveries(
  work: UnitOfWork,
  events: readonly EventOf<typeof stockValueFeed>[],
): Promise<string[]> {
  const usualFor = await usualAccountsFor(work, events.flatMap(purposesIn));
  const deliveries = events.flatMap((event) => deliveriesIn(event, usualFor));
  await copyRows(work, DeliveryEntity, deliveries);
  for (const { divisionId } of deliveries) {
    work.concerns({ permission: 'vendor-bill.read', divisionIds: divisionId ? [divisionId] : [] });
  }
  return deliveries.map(({ purchaseOrderId }) => purchaseOrderId);
}

export function deliveriesOn({ db }: Context, orderIds: readonly string[]): Promise<DeliveryEntity[]> {
  return select(db, DeliveryEntity, { purchaseOrderId: Any(orderIds) })
    .orderBy('record.purpose IS NULL')
    .addOrderBy('record.date')
    .addOrderBy('record.id')
    .getMany();
}
