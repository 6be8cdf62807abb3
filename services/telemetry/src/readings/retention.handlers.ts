import { type Caller, holds, type Input, isLimited, type Retention, retention } from '@fairlead/contracts';
import { assertOwn, assign, type Call, Handles, refused, Scheduled, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { dropMonthsBefore } from './partitions';
import { keptFrom, readRetention, RetentionEntity } from './retention.entity';

function showRetention(kept: RetentionEntity, caller: Caller): Retention {
  return { ...kept, actions: holds(caller, 'retention.write') && !isLimited(caller) ? ['edit'] : [] };
}

@Controller()
export class RetentionHandlers {
  @Handles(retention.get)
  async get(_input: object, call: Call): Promise<Retention> {
    return showRetention(await readRetention(call.db), call.caller);
  }

  @Handles(retention.update)
  async update({ version, ...days }: Input<typeof retention.update>, work: UnitOfWork): Promise<Retention> {
    assertOwn(work.caller, { divisionId: null, vesselAssetId: null }, 'readingDays');
    const { id } = await readRetention(work.db);
    const kept = assign(await work.lock(RetentionEntity, { id, version }), days);

    if ((kept.rollUpDays ?? Infinity) < (kept.readingDays ?? Infinity)) {
      throw refused('roll-ups-too-short', 'Keep roll-ups at least as long as the readings.', 'rollUpDays');
    }
    return showRetention(await work.save(kept), work.caller);
  }

  @Scheduled({ name: 'drop-old-readings', every: { hours: 1 } })
  async dropOld({ db }: Call): Promise<void> {
    const { readingDays, rollUpDays } = await readRetention(db);
    await dropMonthsBefore(db, 'readings', keptFrom(readingDays));
    await dropMonthsBefore(db, 'roll_ups', keptFrom(rollUpDays));
    await db.query('DELETE FROM unread_messages WHERE at < $1', [new Date(keptFrom(readingDays))]);
  }
}
