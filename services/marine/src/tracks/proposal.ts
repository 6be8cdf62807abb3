import type { Fix, PlacedSite, ProposedActivity } from '@fairlead/contracts';
import type { LogDay } from '@fairlead/rules';
import { knotsBetween, metresBetween, MINUTE_MS, pairsOf, STOPPED_KNOTS } from './legs';

/** She only passed through a site that she was in for less, or slowed down. */
const SHORTEST_STOP_MINUTES = 15;
const MOST_ACTIVITIES = 100;

/** A job that has her for some of the day. Its times are in milliseconds. */
export interface Engagement {
  jobId: string;
  siteId: string | null;
  from: number;
  to: number;
}

type Whereabouts = PlacedSite | 'under-way' | 'stopped';

interface Run<Value> {
  value: Value;
  /** In minutes from the start of the day. */
  from: number;
  to: number;
}

function runsOf<Value>(minutes: readonly Value[]): Run<Value>[] {
  const runs: Run<Value>[] = [];
  minutes.forEach((value, minute) => {
    const last = runs.at(-1);
    if (last && JSON.stringify(last.value) === JSON.stringify(value)) last.to = minute + 1;
    else runs.push({ value, from: minute, to: minute + 1 });
  });
  return runs;
}

function siteAt(fix: Fix, sites: readonly PlacedSite[]): PlacedSite | undefined {
  return sites
    .filter((site) => metresBetween(fix, site) <= site.radiusMetres)
    .sort((a, b) => metresBetween(fix, a) - metresBetween(fix, b))[0];
}

function whereaboutsBetween(a: Fix, b: Fix, sites: readonly PlacedSite[]): Whereabouts {
  const site = siteAt(a, sites);
  if (site && site === siteAt(b, sites)) return site;
  return knotsBetween(a, b) < STOPPED_KNOTS ? 'stopped' : 'under-way';
}

/** For each minute of the day. She is taken to have been where the first leg has her, and to stay as on the last. */
function whereaboutsOn(day: LogDay, fixes: readonly Fix[], sites: readonly PlacedSite[]): Whereabouts[] {
  const legs = pairsOf(fixes).map(([a, b]) => ({ until: Date.parse(b.at), where: whereaboutsBetween(a, b, sites) }));
  const minutes = Array.from({ length: day.minutes }, (_, minute) => {
    const leg = legs.find(({ until }) => until > +day.start + minute * MINUTE_MS) ?? legs.at(-1);
    return leg?.where ?? 'stopped';
  });
  for (const { from, to } of runsOf(minutes)) {
    if (to - from < SHORTEST_STOP_MINUTES && from > 0 && to < day.minutes) minutes.fill('under-way', from, to);
  }
  return minutes;
}

function doing(where: Whereabouts, job: Engagement | undefined): Omit<ProposedActivity, 'from' | 'to'> {
  const jobId = job?.jobId ?? null;
  if (where === 'under-way') return { activity: 'transit', jobId, remark: null };
  if (where === 'stopped') return { activity: job ? 'standby' : 'idle', jobId, remark: null };
  return { activity: where.id === job?.siteId ? 'working' : 'in-port', jobId, remark: where.name };
}

/** She works at her job's site, is in port at any other, and between them is in transit or stands by. */
export function proposeActivities(
  day: LogDay,
  { fixes, sites, jobs }: { fixes: readonly Fix[]; sites: readonly PlacedSite[]; jobs: readonly Engagement[] },
): ProposedActivity[] {
  const whereabouts = whereaboutsOn(day, fixes, sites);
  if (whereabouts.every((where) => typeof where === 'string')) return [];

  const runs = runsOf(
    whereabouts.map((where, minute) => {
      const at = +day.start + minute * MINUTE_MS;
      return doing(
        where,
        jobs.find(({ from, to }) => from <= at && at < to),
      );
    }),
  );
  const timeAt = (minutes: number): string => day.clockTimeOf(day.start.plus({ minutes }));
  if (runs.length > MOST_ACTIVITIES) return [];
  return runs.map(({ value, from, to }) => ({ ...value, from: timeAt(from), to: timeAt(to) }));
}
