import {
  type Input,
  type MaintenanceForecast,
  MAX_FORECAST_ROWS,
  MAX_FORECAST_SCHEDULES,
  type PlannedPart,
  pmSchedules,
} from '@fairlead/contracts';
import { plain, sum } from '@fairlead/money';
import { forecastOf } from '@fairlead/rules';
import { after, type Call, filter, Handles, withinReach } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { isWithin } from '../register/asset.entity';
import { isLarger, mergeParts } from './absorption';
import { occurrencesOf } from './occurrences';
import { ScheduleEntity } from './schedule.entity';
import { usageOf } from './usage';

interface Job {
  schedule: ScheduleEntity;
  on: string;
  parts: PlannedPart[];
}

export function groupBy<Each>(all: readonly Each[], keyOf: (each: Each) => string): Each[][] {
  const groups = new Map<string, Each[]>();
  for (const each of all) {
    const group = groups.get(keyOf(each)) ?? [];
    group.push(each);
    groups.set(keyOf(each), group);
  }
  return [...groups.values()];
}

/** Of one asset's jobs on one day, a smaller service is part of a larger. */
export function absorbSmaller(jobs: Job[]): Job[] {
  const kept = jobs.filter((job) => !jobs.some((other) => isLarger(other.schedule, job.schedule)));
  for (const job of jobs.filter((each) => !kept.includes(each))) {
    const larger = kept.find((other) => isLarger(other.schedule, job.schedule));
    if (larger) larger.parts = mergeParts(larger.parts, job.parts);
    else kept.push(job);
  }
  return kept;
}

function summarise(jobs: Job[], months: string[]): Omit<MaintenanceForecast, 'unforecast' | 'partial'> {
  const byMonth = <Dated extends { on: string }>(all: Dated[]): Dated[][] =>
    months.map((month) => all.filter(({ on }) => on.startsWith(month)));
  const total = (parts: PlannedPart[]): string => plain(sum(parts.map(({ quantity }) => quantity)));
  const needs = jobs.flatMap(({ on, parts }) => parts.map((part) => ({ ...part, on })));

  return {
    months: byMonth(jobs).map((inMonth, at) => ({
      month: months[at] ?? '',
      jobs: inMonth.length,
      hours: plain(sum(inMonth.map(({ schedule }) => schedule.estimatedHours ?? '0'))),
    })),
    work: groupBy(jobs, ({ schedule }) => schedule.id).flatMap((own) =>
      own[0] ? { ...own[0].schedule, byMonth: byMonth(own).map(({ length }) => length) } : [],
    ),
    parts: groupBy(needs, ({ itemId }) => itemId).flatMap((own) =>
      own[0] ? { ...own[0], quantity: total(own), byMonth: byMonth(own).map(total) } : [],
    ),
  };
}

@Controller()
export class ForecastQueries {
  @Handles(pmSchedules.forecast)
  async forecast({ withinId }: Input<typeof pmSchedules.forecast>, call: Call): Promise<MaintenanceForecast> {
    const query = call.db.createQueryBuilder(ScheduleEntity, 'schedule').where('schedule.active');
    withinReach(query, call.caller, 'schedule');
    filter(query, { [isWithin('schedule.asset_id')]: withinId });
    const schedules = await query.orderBy('schedule.id').limit(MAX_FORECAST_SCHEDULES).getMany();
    const usage = await usageOf(call, schedules);

    const firstDay = `${call.today.slice(0, 7)}-01`;
    const months = Array.from({ length: 12 }, (_, ahead) => after(firstDay, { months: ahead }).slice(0, 7));
    const period = { from: call.today, to: after(firstDay, { years: 1, days: -1 }) };
    const due = schedules.flatMap((schedule) =>
      occurrencesOf(schedule, usage(schedule), period).map((on) => ({ schedule, on, parts: schedule.parts })),
    );
    const jobs = groupBy(due, ({ schedule, on }) => schedule.assetId + on).flatMap(absorbSmaller);
    const { work, parts, ...totals } = summarise(
      jobs.sort((a, b) => a.on.localeCompare(b.on)),
      months,
    );

    return {
      ...totals,
      work: work.slice(0, MAX_FORECAST_ROWS),
      parts: parts.slice(0, MAX_FORECAST_ROWS),
      unforecast: schedules.filter((schedule) => forecastOf(schedule, usage(schedule)) === null).length,
      partial: schedules.length === MAX_FORECAST_SCHEDULES || Math.max(work.length, parts.length) > MAX_FORECAST_ROWS,
    };
  }
}
