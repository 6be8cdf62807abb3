import { assetSettings, meters, type PmSchedule, pmSchedules, type WorkOrder, workOrders } from '@fairlead/contracts';
import { clock } from '@fairlead/service-kit';
import { Chance } from '../chance';
import { allDone, FIRST_DAY } from '../diary';
import { holderOf } from '../facts/crew-list';
import { type Ship, ships } from '../facts/fleet';
import { defects, type Routine, routinesOf } from '../facts/upkeep';
import type { Sample } from '../sample';
import { linesOf } from '../tally';
import { runningHoursOf } from '../voyages';

const LEAD_DAYS = 14;
const LEAD_HOURS = 100;
const HOURLY_RATE = '58';

function labourOf({ code, posts }: Ship, hours: number): { worker: string; hours: string }[] {
  const { firstName, lastName } = holderOf(code, posts.includes('CE') ? 'CE' : 'EOOW');
  return [{ worker: `${firstName} ${lastName}`, hours: String(hours) }];
}

/** The first day on which it is due, or today if her engines have not run that far. */
function dueDayOf({ diary }: Sample, ship: Ship, { nextDueOn, nextDueReading }: PmSchedule): number {
  if (nextDueOn) return diary.dayOf(nextDueOn);
  const isReached = (day: number): boolean =>
    Number(runningHoursOf(ship, diary, diary.time(day + 1))) >= Number(nextDueReading);
  return diary.every(1, diary.day).find(isReached) ?? LEAD_DAYS;
}

async function complete(sample: Sample, ship: Ship, routine: Routine, order: WorkOrder): Promise<void> {
  const { diary, ids, tally, masterOf } = sample;
  const wanted = routine.parts.map((item) => ({ item, quantity: item.draw }));
  const used = tally.take(ship.code, wanted);
  const now = clock.now();
  await masterOf(ship.code).call(workOrders.complete, {
    id: order.id,
    at: now.toISO(),
    reading: routine.runningHours ? runningHoursOf(ship, diary, now) : undefined,
    checklist: order.checklist.map((step) => ({
      ...step,
      result: 'done' as const,
      reading: step.unit ? '4.4' : undefined,
    })),
    labour: labourOf(ship, routine.labourHours),
    parts: routine.parts.map((item) => ({
      itemId: ids.item(item.code),
      issuedQuantity: String(used.find((lot) => lot.item === item)?.quantity ?? 0),
    })),
  });
}

/** Most work is done a few days early, and some late. What falls due about now is left for the product to raise. */
function followSchedule(sample: Sample, ship: Ship, routine: Routine, schedule: PmSchedule): void {
  const { diary, maintainer } = sample;
  const { id } = schedule;
  const chance = new Chance('service', ship.code, routine.on, diary.day);
  const isLate = routine.kind !== 'inspection' && chance.oneIn(7);
  const due = dueDayOf(sample, ship, schedule);
  const day = Math.max(due + (isLate ? chance.between(2, 9) : -chance.between(1, 4)), diary.day + 1);

  // Jobs are booked and started in the morning, when no open work may stand in their way.
  diary.on(day, 'afternoon', async () => {
    await complete(sample, ship, routine, await maintainer.call(pmSchedules.raise, { id }));
    followSchedule(sample, ship, routine, await maintainer.call(pmSchedules.get, { id }));
  });
}

async function enterSchedules(sample: Sample, ship: Ship): Promise<void> {
  const { diary, ids, maintainer } = sample;
  const hours = Number(runningHoursOf(ship, diary, clock.now()));

  for (const routine of routinesOf(ship)) {
    const { on, title, kind, months = 0, runningHours, labourHours, checklist } = routine;
    const chance = new Chance('schedule', ship.code, on);
    const timing = runningHours
      ? {
          meterId: ids.meter(ship.code),
          meterInterval: String(runningHours),
          leadReading: String(LEAD_HOURS),
          lastDoneReading: String(Math.round(hours - chance.between(50, runningHours - 150))),
        }
      : {
          every: { count: months, unit: 'month' as const },
          leadDays: LEAD_DAYS,
          startOn: diary.date(FIRST_DAY + chance.between(8, months * 30)),
        };
    const parts = routine.parts.map((item) => ({ item, quantity: item.draw }));
    const schedule = await maintainer.call(pmSchedules.create, {
      ...timing,
      assetId: ids.asset(`${ship.code}-${on}`),
      title,
      kind,
      mode: 'fixed',
      estimatedHours: String(labourHours),
      assigneeId: ids.user(ship.code),
      warehouseId: ids.warehouse(ship.code),
      parts: linesOf(ids.item, parts),
      checklist,
    });
    followSchedule(sample, ship, routine, schedule);
  }
}

function planDefects({ diary, ids, maintainer, masterOf }: Sample, ship: Ship): void {
  const chance = new Chance('defects', ship.code);
  const count = ship.built < 2015 ? 7 : 4;
  for (const [on, title, failureCause, findings, downtime] of chance.some(count, defects)) {
    const [day, daysToMend, outside] = [
      chance.between(FIRST_DAY + 5, -15),
      chance.between(0, 4),
      chance.between(4, 30),
    ];
    diary.on(day, 'morning', async () => {
      const defect = {
        assetId: ids.asset(`${ship.code}-${on}`),
        title,
        priority: downtime ? 'high' : 'normal',
      } as const;
      const { id } = await masterOf(ship.code).call(workOrders.reportDefect, defect);
      diary.on(day + daysToMend, 'afternoon', () =>
        maintainer.call(workOrders.complete, {
          id,
          failureCause,
          findings,
          downtimeHours: String(downtime),
          labour: labourOf(ship, downtime + 2),
          outsideCosts: downtime > 5 ? [{ description: 'Service engineer', amount: String(outside * 95) }] : [],
        }),
      );
    });
  }
}

function planReadings({ diary, ids, masterOf }: Sample, ship: Ship): void {
  for (const day of [...diary.every(45, FIRST_DAY + 30), -25]) {
    diary.on(day, 'evening', () => {
      const now = clock.now();
      const reading = { value: runningHoursOf(ship, diary, now), at: now.toISO() };
      return masterOf(ship.code).call(meters.read, { id: ids.meter(ship.code), ...reading });
    });
  }
}

export async function planMaintenance(sample: Sample): Promise<void> {
  await sample.maintainer.call(assetSettings.update, { labourRate: HOURLY_RATE });
  await allDone(ships.map((ship) => enterSchedules(sample, ship)));
  for (const ship of ships) {
    planDefects(sample, ship);
    planReadings(sample, ship);
  }
}
