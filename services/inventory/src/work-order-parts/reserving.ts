import type { PartProgress } from '@fairlead/contracts';
import { decimal, plain } from '@fairlead/money';
import { clock, type UnitOfWork } from '@fairlead/service-kit';
import { Ledger } from '../ledger/ledger';
import { drawnBy, totalOfItem } from './drawing';
import type { WorkOrderPartsEntity } from './work-order-parts.entity';

/** Before the work order turns to another warehouse. */
export async function releaseAll(
  work: UnitOfWork,
  { warehouseId, parts, holder }: WorkOrderPartsEntity,
): Promise<void> {
  const places = Object.keys(parts).map((itemId) => ({ warehouseId, itemId }));
  const ledger = await Ledger.lock(work, places);
  places.forEach((place) => ledger.release(holder, place));
  await ledger.save();
}

/** Holds what is needed and not yet issued, as far as the free stock goes, frees the rest, and saves the outcome. */
export async function reserveAndSave(work: UnitOfWork, row: WorkOrderPartsEntity): Promise<void> {
  const { warehouseId, needed, holder } = row;
  const drawn = await drawnBy(work, row.id);
  const itemIds = new Set([...Object.keys({ ...needed, ...row.parts }), ...drawn.map(({ itemId }) => itemId)]);
  const places = [...itemIds].map((itemId) => ({ warehouseId, itemId }));
  const ledger = await Ledger.lock(work, places);
  const date = clock.today(row.timeZone);

  const progressAt = (place: (typeof places)[number]): PartProgress => {
    const issued = totalOfItem(drawn, place.itemId, 'quantity');
    const wanted = decimal(needed[place.itemId] ?? '0')
      .minus(issued)
      .clampedTo(0, Infinity);
    const bin = ledger.binAt(place);
    const change = wanted.minus(ledger.heldBy(holder, place));
    const more = change.clampedTo(0, bin.room({ date }).usable.clampedTo(0, Infinity));
    if (more.greaterThan(0)) bin.hold(holder, { quantity: plain(more), lots: [] });
    if (change.isNegative()) ledger.release(holder, place, plain(change.negated()));

    const reserved = ledger.heldBy(holder, place);
    return { reserved, issued, short: plain(wanted.minus(reserved)), cost: totalOfItem(drawn, place.itemId, 'value') };
  };

  row.parts = Object.fromEntries(places.map((place) => [place.itemId, progressAt(place)]));
  row.short = Object.values(row.parts).some(({ short }) => decimal(short).greaterThan(0));
  await ledger.save();
  await work.save(row, 'settled');
}
