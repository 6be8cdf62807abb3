import { type EventOf, fuelLogFeed } from '@fairlead/contracts';
import { decimal, plain } from '@fairlead/money';
import { copyRows, Listens, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { matchesWhere } from '../bill-matches/matches';
import { underPeriodLock } from '../books/period-lock';
import { companyOf } from '../costs/copies.entities';
import { matchBunkersOf } from './bunker-bills';
import { CopiedLogEntity } from './copied-log.entity';
import { type FuelShare, lockFuel, restateFuel } from './fuel-costs';

type Changed = EventOf<typeof fuelLogFeed>;
type Log = Changed['state'];

function minutesIn(activities: Log['activities']): number {
  return activities.reduce((total, { minutes }) => total + minutes, 0);
}

function sharesOf({ status, activities, fuel }: Log): FuelShare[] {
  if (!fuel || (status !== 'approved' && status !== 'invoiced')) return [];
  const jobIds = new Set(activities.flatMap(({ jobId, minutes }) => (jobId && minutes > 0 ? jobId : [])));
  return [...jobIds].sort().map((jobId) => {
    const minutes = minutesIn(activities.filter((each) => each.jobId === jobId));
    return {
      jobId,
      litres: plain(decimal(fuel.burnt).times(minutes).dividedBy(minutesIn(activities)).toDecimalPlaces(9)),
    };
  });
}

function copyOf({ state, action }: Changed): CopiedLogEntity {
  const { activities, ...log } = state;
  const shares = sharesOf(state);
  const running = activities.filter(({ activity }) => activity === 'working' || activity === 'transit');
  const workedOut = { shares, jobIds: shares.map(({ jobId }) => jobId), runningMinutes: minutesIn(running) };
  return { ...log, ...workedOut, fuel: action === 'removed' ? null : log.fuel };
}

@Controller()
export class FuelLogsListener {
  @Listens({ name: 'fuel-logs', feed: fuelLogFeed, touches: ['Books'] })
  async follow(events: Changed[], work: UnitOfWork): Promise<void> {
    const { baseCurrency } = await companyOf(work);
    await lockFuel(work);
    await underPeriodLock(work, events, async (changed, lock) => {
      const logs = changed.map(copyOf);
      await copyRows(work, CopiedLogEntity, logs);
      const matches = await matchesWhere(
        work,
        'fuel',
        'record_id',
        logs.map(({ id }) => id),
      );
      for (const assetId of new Set(logs.map((log) => log.assetId))) {
        const hers = logs.filter((log) => log.assetId === assetId);
        const bunkers =
          hers.some(({ fuel }) => Number(fuel?.received) > 0) || matches.some((match) => match.assetId === assetId);
        const repriced = bunkers ? await matchBunkersOf({ work, lock, currency: baseCurrency }, assetId) : [];
        await restateFuel(work, lock, baseCurrency, [...hers, ...repriced]);
      }
    });
  }
}
