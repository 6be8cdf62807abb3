import { type Input, type VendorBill, vendorBills } from '@fairlead/contracts';
import { assertInOrder, assign, Handles, refused, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { lengthOf } from '../books/days';
import { holdPeriodLock } from '../books/period-lock';
import { MAX_MONTHLY_DAYS } from '../premiums/spreading';
import { BillEntity } from './bill.entity';
import { assertCan } from './bill.lifecycle';
import { showBill } from './show-bill';
import { restateSpreads } from './spreading';

@Controller()
export class SpreadingHandlers {
  @Handles(vendorBills.spread)
  async spread(
    { from = null, to = null, ...which }: Input<typeof vendorBills.spread>,
    work: UnitOfWork,
  ): Promise<VendorBill> {
    const bill = await work.lock(BillEntity, which);
    assertCan('spread', bill, work);
    if (from && to) {
      if (lengthOf(assertInOrder({ from, to }, 'to')) > MAX_MONTHLY_DAYS) {
        throw refused('range-too-long', 'A bill is spread over 5 years at most. Check those dates.', 'to');
      }
    } else if (from ?? to) {
      throw refused('half-a-period', 'Give the first and the last day, or neither.', from ? 'to' : 'from');
    }

    await work.save(assign(bill, { spreadFrom: from, spreadTo: to }), 'spread');
    await restateSpreads({ work, lock: await holdPeriodLock(work), currency: work.caller.company.baseCurrency }, [
      bill,
    ]);
    return showBill(work, bill);
  }
}
