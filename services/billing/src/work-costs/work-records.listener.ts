import { type EventOf, workRecordFeed } from '@fairlead/contracts';
import { copyRows, dateAt, Listens, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { earliest } from '../books/days';
import { underPeriodLock } from '../books/period-lock';
import { companyOf } from '../costs/copies.entities';
import { CopiedWorkOrderEntity } from './copied-work-order.entity';
import { restateWorkOrders } from './work-costs';

type Changed = EventOf<typeof workRecordFeed>;

/** Work counts on the day that it was completed. Until then it counts on its planned day, but never ahead of time. */
function copyOf({ state, at, action }: Changed, timeZone: string): CopiedWorkOrderEntity {
  const { plannedOn, completedOn, labourCost: labour, outsideCost, isHistory, ...order } = state;
  const typed = action === 'removed' ? '0' : outsideCost;
  const [outside, pastCost] = isHistory ? ['0', typed] : [typed, '0'];
  const recorded = { labour, outside, pastCost, date: completedOn ?? earliest(plannedOn, dateAt(at, timeZone)) };
  return { ...order, ...recorded };
}

@Controller()
export class WorkRecordsListener {
  @Listens({ name: 'work-records', feed: workRecordFeed, touches: ['Books'] })
  async follow(events: Changed[], work: UnitOfWork): Promise<void> {
    const { timeZone } = await companyOf(work);
    await underPeriodLock(work, events, async (changed, lock) => {
      await copyRows(
        work,
        CopiedWorkOrderEntity,
        changed.map((event) => copyOf(event, timeZone)),
      );
      await restateWorkOrders(
        work,
        lock,
        changed.flatMap(({ state }) => (state.isHistory ? [] : state.id)),
      );
    });
  }
}
