import type { Caller, JobLog, LoggedFuel } from '@fairlead/contracts';
import { decimal, plain } from '@fairlead/money';
import { co2Of } from './fuel';
import type { JobLogEntity } from './job-log.entity';
import { logLifecycle, type LogVerb } from './job-log.lifecycle';

export function minutesIn(activities: readonly { minutes: number }[]): number {
  return activities.reduce((total, { minutes }) => total + minutes, 0);
}

export function fuelOf({ fuel, tank }: JobLogEntity): LoggedFuel | null {
  return fuel && tank && { ...fuel, ...tank, co2: co2Of(fuel) };
}

export function showLog(log: JobLogEntity, caller: Caller): JobLog {
  const fuel = fuelOf(log);
  const working = minutesIn(log.activities.filter(({ activity }) => activity === 'working'));
  const applies: Partial<Record<LogVerb, boolean>> = {
    remove: log.submittedBy === null,
    reopen: !log.isBilled,
    'price-fuel': fuel !== null && fuel.received !== '0',
  };
  return {
    ...log,
    fuel,
    fuelBurnt: fuel?.burnt ?? null,
    fuelClosing: fuel?.closing ?? null,
    co2: fuel?.co2 ?? null,
    workingHours: plain(decimal(String(working)).dividedBy(60).toDecimalPlaces(2)),
    shares: log.lines,
    actions: logLifecycle.actionsFor(log, caller).filter((verb) => applies[verb] ?? true),
  };
}
