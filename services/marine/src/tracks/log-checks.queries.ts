import {
  assets,
  type Input,
  type LogCheck,
  logChecks,
  type Output,
  sites,
  type Track,
  tracks,
} from '@fairlead/contracts';
import { LogDay } from '@fairlead/rules';
import { type Call, Handles, notFound } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { type BookedDay, bookedDay } from '../job-logs/booked-day';
import { JobLogEntity } from '../job-logs/job-log.entity';
import { checkLog } from './contradictions';
import { type Engagement, proposeActivities } from './proposal';

type Propose = typeof logChecks.propose;

export function trackOf(call: Call, assetId: string, from: number, to: number): Promise<Track> {
  return call.ask(tracks.over, { assetId, from: new Date(from).toISOString(), to: new Date(to).toISOString() });
}

export async function checkAgainstTelemetry(
  call: Call,
  { assetId, date, activities }: JobLogEntity,
): Promise<LogCheck> {
  const day = new LogDay(date, call.caller.company.timeZone);
  return checkLog(day, activities, await trackOf(call, assetId, +day.start, +day.end));
}

/** On a day with no booking, a job that has run over its own goes on. */
function engagementsOf({ bookings, jobs }: BookedDay): Engagement[] {
  const [overrun] = jobs;
  if (bookings.length === 0)
    return overrun ? [{ jobId: overrun.id, siteId: overrun.siteId, from: 0, to: Infinity }] : [];
  return bookings.map(({ documentId: jobId, startsAt, endsAt }) => ({
    jobId,
    siteId: jobs.find(({ id }) => id === jobId)?.siteId ?? null,
    from: Date.parse(startsAt),
    to: Date.parse(endsAt),
  }));
}

@Controller()
export class LogCheckQueries {
  @Handles(logChecks.check)
  async check({ id }: Input<typeof logChecks.check>, call: Call): Promise<LogCheck> {
    return checkAgainstTelemetry(call, await call.get(JobLogEntity, id));
  }

  @Handles(logChecks.propose)
  async propose({ id, date }: Input<Propose>, call: Call): Promise<Output<Propose>> {
    const day = new LogDay(call.dateUpToToday(date), call.caller.company.timeZone);
    const [asset] = await call.ask(assets.lookUp, { ids: [id] });
    if (!asset) throw notFound();
    const [{ fixes }, placed, booked] = await Promise.all([
      trackOf(call, id, +day.start, +day.end),
      call.ask(sites.placed, {}),
      bookedDay(call, id, day.date),
    ]);
    return { activities: proposeActivities(day, { fixes, sites: placed, jobs: engagementsOf(booked) }) };
  }
}
