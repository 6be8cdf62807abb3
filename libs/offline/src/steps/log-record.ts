import type { FuelDraft, JobLog, LogEntries, LoggedActivity, LoggedFuel } from '@fairlead/contracts';
import {
  assertNotBelowEmpty,
  co2Of,
  dialsReadAt,
  fuelEntryOf,
  LogDay,
  logLifecycle,
  minutesIn,
  tankAfter,
  workingHoursOf,
} from '@fairlead/rules';
import { bookingsOn, fuelBefore, keptJobs, keptLogs, logStart } from '../kept/jobs.kept';
import { keptAssets, keptMeters } from '../kept/maintenance.kept';
import { readMeter } from './reading';
import type { StepContext } from './step-definition';

type Writing = LogEntries & { submit?: boolean };

const VERBS_ABOARD = ['edit', 'submit', 'withdraw'];

function fuelOf(log: JobLog, draft: FuelDraft, step: StepContext): LoggedFuel {
  const before = fuelBefore(log.assetId, log.date, step);
  const entry = fuelEntryOf({ openingPrice: log.fuel?.openingPrice, ...draft }, before, step.currency);
  const tank = tankAfter(before && { ...before, closesUnpriced: before.opensUnpriced && !before.price }, entry);
  assertNotBelowEmpty(tank);
  return { ...entry, ...tank, co2: co2Of(entry) };
}

function withEntries(log: JobLog, entries: LogEntries, day: LogDay, step: StepContext): JobLog {
  const start = logStart(log.assetId, log.date, step);
  const onJob = (jobId: string | null): Pick<LoggedActivity, 'jobId' | 'jobNumber'> => ({
    jobId,
    jobNumber: jobId && step.get(keptJobs, jobId).number,
  });
  const activities = entries.activities
    ? day.time(entries.activities).map((timed) => ({ ...timed, ...onJob(timed.jobId) }))
    : log.activities;
  const firstJobId = activities.find(({ jobId }) => jobId)?.jobId ?? null;
  const quantities =
    entries.quantities?.flatMap(({ name, quantity, unit = null, jobId = firstJobId }) =>
      quantity === undefined ? [] : { name, quantity, unit, ...onJob(jobId) },
    ) ?? log.quantities;
  const dials = entries.dials?.flatMap(({ meterId, value }) => {
    const meter = start.meters.find((each) => each.meterId === meterId);
    return meter && value !== undefined ? { ...meter, value } : [];
  });

  const jobIds = [...new Set([...activities, ...quantities].flatMap(({ jobId }) => jobId ?? []))];
  const shares = jobIds.map((jobId) => ({
    jobId,
    jobNumber: step.get(keptJobs, jobId).number,
    minutes: minutesIn(activities.filter((activity) => activity.jobId === jobId)),
    invoiceId: null,
  }));
  const fuel = entries.fuel === undefined ? log.fuel : entries.fuel && fuelOf(log, entries.fuel, step);
  const { weather, windForce, waveHeight, crewAboard, passengers, remarks } = entries;
  return step.changed(log, {
    ...{ activities, quantities, dials, shares, fuel, weather, windForce, waveHeight, crewAboard, passengers, remarks },
    jobNumbers: shares.map(({ jobNumber }) => jobNumber).join(', '),
    workingHours: workingHoursOf(activities),
    fuelBurnt: fuel?.burnt ?? null,
    fuelClosing: fuel?.closing ?? null,
    co2: fuel?.co2 ?? null,
  });
}

export function putLog(log: JobLog, step: StepContext): JobLog {
  const actions = logLifecycle
    .actionsFor({ ...log, number: '' }, step.profile)
    .filter((verb) => VERBS_ABOARD.includes(verb));
  return step.put(keptLogs, { ...log, actions });
}

export function writeLog(before: JobLog, writing: Writing, step: StepContext): JobLog {
  const day = new LogDay(before.date, step.profile.company.timeZone);
  const log = withEntries(before, writing, day, step);
  if (!writing.submit) return putLog(log, step);

  day.assertCovered(log.activities, bookingsOn(log.assetId, log.date, step));
  const at = dialsReadAt(day, log.activities, step.now);
  for (const { meterId, value } of log.dials.filter(({ fedByDevice }) => !fedByDevice)) {
    const field = `dials.${(writing.dials ?? log.dials).findIndex((dial) => dial.meterId === meterId)}.value`;
    // A log that was submitted before has moved its meters already, and shore corrects that reading.
    if (!before.submittedBy) readMeter(step.get(keptMeters, meterId), { value, at }, field, step);
  }
  return putLog({ ...log, status: 'submitted', submittedBy: step.doing.by, reason: null }, step);
}

export function blankLog(assetId: string, date: string, step: StepContext): JobLog {
  const { assetName, dayMinutes } = logStart(assetId, date, step);
  return {
    ...step.newRecord,
    ...{ assetId, assetCode: step.get(keptAssets, assetId).code, assetName, date, dayMinutes, status: 'draft' },
    ...{ activities: [], quantities: [], dials: [], shares: [], jobNumbers: '', workingHours: '0' },
    ...{
      fuel: null,
      fuelBurnt: null,
      fuelClosing: null,
      co2: null,
      submittedBy: null,
      approvedBy: null,
      reason: null,
    },
    ...{ weather: null, windForce: null, waveHeight: null, crewAboard: null, passengers: null, remarks: null },
  };
}
