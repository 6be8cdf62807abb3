import type { Caller, JobLog, LoggedFuel } from '@fairlead/contracts';
import { co2Of, LogDay, logLifecycle, type LogVerb, workingHoursOf } from '@fairlead/rules';
import { clock } from '@fairlead/service-kit';
import type { JobLogEntity } from './job-log.entity';

export function fuelOf({ fuel, tank }: JobLogEntity): LoggedFuel | null {
  return fuel && tank && { ...fuel, ...tank, co2: co2Of(fuel) };
}

/** The end of its last activity, while that is still to come. Until then the log is a forecast. */
export function runsUntil({ date, activities }: JobLogEntity, { company }: Caller): string | undefined {
  const end = activities.at(-1)?.to;
  if (!end || date < clock.today(company.timeZone)) return undefined;
  return new LogDay(date, company.timeZone).instantOf(end, 'activities') > clock.now() ? end : undefined;
}

export function showLog(log: JobLogEntity, caller: Caller): JobLog {
  const fuel = fuelOf(log);
  const applies: Partial<Record<LogVerb, boolean>> = {
    remove: log.submittedBy === null,
    approve: !runsUntil(log, caller),
    reopen: !log.isBilled,
    'price-fuel': fuel !== null && (fuel.received !== '0' || (fuel.opensUnpriced && fuel.opening !== '0')),
  };
  return {
    ...log,
    fuel,
    fuelBurnt: fuel?.burnt ?? null,
    fuelClosing: fuel?.closing ?? null,
    co2: fuel?.co2 ?? null,
    workingHours: workingHoursOf(log.activities),
    shares: log.lines,
    actions: logLifecycle.actionsFor(log, caller).filter((verb) => applies[verb] ?? true),
  };
}
