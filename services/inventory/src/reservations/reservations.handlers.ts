import { randomUUID } from 'node:crypto';
import {
  type Caller,
  holds,
  type Input,
  type Page,
  pageOfRecord,
  reaches,
  type Reservation,
  reservations,
} from '@fairlead/contracts';
import { decimal } from '@fairlead/money';
import {
  type Call,
  conflict,
  Handles,
  hideEnded,
  known,
  measure,
  paginate,
  refused,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { itemsOn } from '../items/item.entity';
import { Ledger } from '../ledger/ledger';
import { namedLots } from '../ledger/named-lots';
import { placedRecords, placeListing } from '../ledger/placed-records.queries';
import { assertStocked } from '../ledger/stock-document.entity';
import { warehouseInReach } from '../warehouses/warehouse.entity';
import { BY_HAND, ReservationEntity } from './reservation.entity';

@Controller()
export class ReservationHandlers {
  @Handles(reservations.create)
  async create(input: Input<typeof reservations.create>, work: UnitOfWork): Promise<Reservation> {
    await warehouseInReach(work, input.warehouseId);
    const item = known((await itemsOn(work, [input])).get(input.itemId), 'item', 'itemId');
    assertStocked(item, 'itemId');
    const { stockQuantity: quantity } = measure(item, input.unitId, input.quantity, 'quantity');
    const lots = namedLots(item, quantity, input, 'quantity');

    const ledger = await Ledger.lock(work, [input]);
    const holder = { type: BY_HAND, id: randomUUID(), label: input.purpose };
    const reservation = ledger.reserve(holder, input, { quantity, lots }, 'quantity');
    await ledger.save();
    return showReservation(reservation, work.caller);
  }

  @Handles(reservations.release)
  async release({ id, version, quantity }: Input<typeof reservations.release>, work: UnitOfWork): Promise<Reservation> {
    const found = await work.get(ReservationEntity, id);
    if (found.holderType !== BY_HAND) {
      throw conflict('wrong-state', 'This stock is held by a document. It is released from there.');
    }
    const item = known((await itemsOn(work, [found])).get(found.itemId), 'item', 'id');
    if (quantity) measure(item, undefined, quantity, 'quantity');

    const ledger = await Ledger.lock(work, [found]);
    await work.lock(ReservationEntity, { id, version });
    const reservation = ledger.binAt(found).reservationOf(found.holder);
    if (!reservation) throw conflict('wrong-state', 'Nothing is left of this reservation.');
    if (quantity && decimal(quantity).greaterThan(reservation.quantity)) {
      throw refused('over-release', `Only ${reservation.quantity} ${item.unitCode} are held.`, 'quantity');
    }
    ledger.release(found.holder, found, quantity);
    await ledger.save();
    return showReservation(reservation, work.caller);
  }

  @Handles(reservations.list)
  list(input: Input<typeof reservations.list>, call: Call): Promise<Page<Reservation>> {
    const query = placedRecords(call, ReservationEntity, input);
    hideEnded(call, query, 'record.quantity > 0');
    return paginate(call, query, input, { ...placeListing, toRow: (each) => showReservation(each, call.caller) });
  }
}

function showReservation(reservation: ReservationEntity, caller: Caller): Reservation {
  const byHand = reservation.holderType === BY_HAND;
  const mayOpenHolder = reaches(caller, reservation.holderReach);
  const mayAct = byHand && Number(reservation.quantity) > 0 && holds(caller, 'stock-issue.post');
  return {
    ...reservation,
    holderLabel: mayOpenHolder ? reservation.holderLabel : null,
    holderPage: mayOpenHolder && !byHand ? pageOfRecord(reservation.holder) : null,
    actions: mayAct ? ['issue', 'release'] : [],
  };
}
