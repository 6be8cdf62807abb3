import type { OrderAccount } from '@fairlead/contracts';
import { decimal, toAmount } from '@fairlead/money';
import { after, assign, clock, laterOf, select, type UnitOfWork, writeRows } from '@fairlead/service-kit';
import { BalanceEntity } from '../ledger/balance.entity';
import type { Bin } from '../ledger/bin';
import { Ledger } from '../ledger/ledger';
import { MovementEntity } from '../ledger/movement.entity';
import { effectiveDate } from '../ledger/moving-average';
import { ValueChangeEntity, valueChangesOf } from '../ledger/value-change.entity';
import { type Move, traceReceipt } from './trace-receipt';

export type Repriced = OrderAccount['repriced'][number];

function movesAfter({ db }: UnitOfWork, { id, itemId, effectiveDate: date }: MovementEntity): Promise<Move[]> {
  return db.query(
    `SELECT movement.warehouse_id AS "warehouseId", kind, line_id AS "lineId", quantity, movement.value,
            on_hand_after AS "onHandAfter",
            coalesce(back.stock_issue_id, arrival.stock_transfer_id, posting.id) AS "originId"
     FROM movements AS movement
     LEFT JOIN stock_reversals AS reversal ON reversal.id = document_id
     CROSS JOIN LATERAL (SELECT coalesce(reversal.posting_id, document_id) AS id) AS posting
     LEFT JOIN issue_returns AS back ON back.id = posting.id
     LEFT JOIN transfer_receipts AS arrival ON arrival.id = posting.id AND kind <> 'transit-loss'
     WHERE item_id = $1 AND effective_date >= $2 AND movement.id > $3 ORDER BY movement.id`,
    [itemId, date, id],
  );
}

/** A movement of value alone. Its document is the bill. */
function revalue({ balance, place }: Bin, value: string, date: string, currency: string): MovementEntity {
  balance.value = toAmount(decimal(balance.value).plus(value), currency);
  balance.lastMovedOn = effectiveDate(date, balance.lastMovedOn);
  return assign(new MovementEntity(), {
    itemId: place.itemId,
    warehouseId: place.warehouseId,
    kind: 'revaluation',
    effectiveDate: balance.lastMovedOn,
    happenedAt: clock.instant(),
    boundFor: null,
    quantity: '0',
    value,
    lots: [],
    onHandAfter: balance.onHand,
    valueAfter: balance.value,
  });
}

/**
 * Brings what is still in stock of a receipt line to its billed price, so a repeat changes nothing. The rest of the
 * difference stays a price difference in the journal. It says whether some of the goods are in transit.
 */
export async function bringToBilledPrice(
  work: UnitOfWork,
  { id: orderId, currency, date, divisionId, bill }: OrderAccount,
  { receiptId, receiptLineId: lineId, difference }: Repriced,
): Promise<boolean> {
  const receipt = await select(work.db, MovementEntity, { documentId: receiptId, lineId }).limit(1).getOne();
  if (!receipt || !bill) return false;
  const { itemId } = receipt;
  const ledger = await Ledger.lock(work, await select(work.db, BalanceEntity, { itemId }).getMany());
  const { inWarehouses, isInTransit } = traceReceipt(receipt, await movesAfter(work, receipt));
  const openDay = ledger.lockedThrough ? laterOf(date, after(ledger.lockedThrough, { days: 1 })) : date;
  const received = await select(work.db, ValueChangeEntity, { documentId: receiptId }).limit(1).getOne();

  for (const [warehouseId, { share, added }] of inWarehouses) {
    const bin = ledger.binAt({ warehouseId, itemId });
    const lacking = decimal(toAmount(share.times(difference), currency)).minus(toAmount(added, currency));
    const change = lacking.clamp(decimal(bin.balance.value).negated(), Infinity);
    if (change.isZero() || decimal(bin.balance.onHand).isZero()) continue;

    const movement = assign(revalue(bin, toAmount(change, currency), openDay, currency), {
      date,
      lineId,
      documentId: bill.id,
      documentNumber: bill.number,
      documentKey: `vendor-bill/${bill.id}`,
      documentDivisionIds: divisionId ? [divisionId] : [],
    });
    const owner = {
      currency,
      warehouseId,
      divisionId: bin.place.divisionId ?? divisionId,
      vesselAssetId: bin.place.vesselAssetId,
    };
    await writeRows(work.db, [movement]);
    await work.saveAll(
      valueChangesOf(owner, received?.purpose ?? { purchaseOrderId: orderId }, [movement], () => bin),
      'valued',
    );
  }
  await ledger.save();
  return isInTransit;
}
