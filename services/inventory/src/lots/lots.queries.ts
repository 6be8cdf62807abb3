import { EXPIRING_WITHIN_DAYS, type Input, type Lot, lots, type Page } from '@fairlead/contracts';
import { type Call, daysBetween, Handles, hideEnded, paginate } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { placedRecords, placeSorts } from '../ledger/placed-records.queries';
import { HELD_LOT, LotEntity } from './lot.entity';

const STATES = {
  expired: 'record.expires_on < :today',
  expiring: `record.expires_on BETWEEN :today AND CAST(:today AS date) + ${EXPIRING_WITHIN_DAYS}`,
  serial: 'record.serial',
};

@Controller()
export class LotQueries {
  @Handles(lots.list)
  list(input: Input<typeof lots.list>, call: Call): Promise<Page<Lot>> {
    const { today } = call;
    const query = placedRecords(call, LotEntity, input, ['record.number']);
    hideEnded(call, query, HELD_LOT);
    if (input.state) query.andWhere(STATES[input.state], { today });
    return paginate(call, query, input, {
      sorts: { ...placeSorts, number: 'record.number', expiry: "coalesce(record.expires_on, 'infinity')" },
      toRow: (lot) => showLot(lot, today),
    });
  }

  @Handles(lots.get)
  async get({ id }: Input<typeof lots.get>, call: Call): Promise<Lot> {
    return showLot(await call.get(LotEntity, id), call.today);
  }
}

function showLot(lot: LotEntity, today: string): Lot {
  const daysLeft = lot.expiresOn === null ? null : daysBetween(today, lot.expiresOn);
  return { ...lot, daysLeft, actions: [] };
}
