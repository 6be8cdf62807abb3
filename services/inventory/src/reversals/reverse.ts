import { documentKeyOf, type ReversalInput } from '@fairlead/contracts';
import { decimal, plain, sum, toAmount } from '@fairlead/money';
import { assign, select, type UnitOfWork } from '@fairlead/service-kit';
import { Ledger } from '../ledger/ledger';
import { MovementEntity } from '../ledger/movement.entity';
import { effectiveDate } from '../ledger/moving-average';
import type { StockDocumentEntity } from '../ledger/stock-document.entity';
import { ValueChangeEntity } from '../ledger/value-change.entity';
import { warehouseInReach } from '../warehouses/warehouse.entity';
import { ReversalEntity, ReversalLineEntity } from './reversal.entity';

/**
 * Undoes a posting that the caller has locked, movement by movement and at the same values, and saves it as reversed.
 * Stock that leaves again takes no more value than is there, and the reversal shows what that falls short by.
 *
 * A transfer must not change the total value, so what its arrival gives up is what its departure gets back.
 * `carried` holds that value for each line: it is read for goods in transit, and filled for goods that go back there.
 */
export async function reverse(
  work: UnitOfWork,
  document: StockDocumentEntity,
  { reason, date }: Pick<ReversalInput, 'reason' | 'date'>,
  carried = new Map<string, string>(),
): Promise<ReversalEntity> {
  const { currency } = document;
  const warehouse = await warehouseInReach(work, document.warehouseId);
  const reversal = assign(new ReversalEntity().follow(work, document, { warehouse, date, note: reason }), {
    postingId: document.id,
    postingNumber: document.number,
    postingKey: documentKeyOf({ ...document.describe(), id: document.id }),
  });

  const movements = await select(work.db, MovementEntity, { documentId: document.id })
    .orderBy('record.id', 'DESC')
    .getMany();
  const destinations = movements.flatMap(({ itemId, boundFor }) => (boundFor ? { itemId, warehouseId: boundFor } : []));
  const places = [...movements, ...destinations];
  const ledger = await Ledger.lock(work, places);
  if (document.lines.some((line) => line.effectiveDate === null)) ledger.assertOpenOn(reversal.date);

  // An item's movements are all undone on one day, as both legs of a transfer must be.
  const effectiveOn = new Map<string, string>();
  for (const place of places) {
    const soFar = effectiveOn.get(place.itemId) ?? reversal.date;
    effectiveOn.set(place.itemId, effectiveDate(soFar, ledger.binAt(place).balance.lastMovedOn));
  }

  for (const movement of movements) {
    const { itemId, warehouseId, boundFor, lineId, kind, lots } = movement;
    const { itemCode, itemName, unitCode, warehouseName } = ledger.binAt(movement).place;
    const quantity = plain(decimal(movement.quantity).abs());
    const value = plain(decimal(movement.value).abs());
    const names = { itemId, itemCode, itemName, unitCode, warehouseName };
    const line = assign(new ReversalLineEntity(), { ...names, quantity, lots });
    const leg = { warehouseId, boundFor, notBefore: effectiveOn.get(itemId), undoes: kind };

    if (decimal(movement.quantity).isNegative()) {
      const back = kind === 'transfer-out' ? (carried.get(lineId) ?? value) : value;
      ledger.takeIn(reversal, line.worth(back, currency), 'id', leg);
    } else {
      ledger.takeOut(reversal, line, 'id', { ...leg, value });
      if (kind === 'transfer-in') carried.set(lineId, line.value);
      line.negate(currency);
    }
  }
  reversal.lines.reverse();
  reversal.difference = toAmount(sum([...movements, ...reversal.lines].map(({ value }) => value)), currency);
  const valued = await select(work.db, ValueChangeEntity, { documentId: document.id }).limit(1).getOne();
  await ledger.post(reversal, valued?.purpose);

  document.reversal = { id: reversal.id, number: reversal.number, date: reversal.date, reason };
  await work.save(document, 'reversed');
  return reversal;
}
