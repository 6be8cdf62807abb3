import {
  type FuelDraft,
  type JobLog,
  jobLogs,
  type LogEntries,
  type LoggedActivity,
  type LoggedDial,
  type LoggedFuel,
  type LoggedQuantity,
  type LogStart,
  pages,
  printedDay,
} from '@fairlead/contracts';
import {
  assertNotBelowEmpty,
  co2Of,
  conflict,
  dialsReadAt,
  fuelEntryOf,
  LogDay,
  logLifecycle,
  type LogVerb,
  minutesIn,
  tankAfter,
  workingHoursOf,
} from '@fairlead/rules';
import { bookingsOn, fuelBefore, keptJobs, keptLogs, logStart } from '../kept/jobs.kept';
import { keptAssets, keptMeters } from '../kept/maintenance.kept';
import { readMeter } from './reading';
import { type About, type Fields, type StepContext, stepOf } from './step-definition';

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

function putLog(log: JobLog, step: StepContext): JobLog {
  const actions = logLifecycle
    .actionsFor({ ...log, number: '' }, step.profile)
    .filter((verb) => VERBS_ABOARD.includes(verb));
  return step.put(keptLogs, { ...log, actions });
}

function write(before: JobLog, writing: Writing, step: StepContext): JobLog {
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

function logTo(verb: LogVerb, id: string, step: StepContext): JobLog {
  const log = step.get(keptLogs, id);
  logLifecycle.assertCan(verb, { ...log, number: `The log of ${log.assetName} for ${printedDay(log.date)}` });
  return log;
}

/** As the log's form sends it. */
function logAsInput(log: JobLog): Fields {
  const { weather, windForce, waveHeight, crewAboard, passengers, remarks, fuel } = log;
  const unlessZero = (litres: string): string | undefined => (Number(litres) === 0 ? undefined : litres);
  return {
    ...{ weather, windForce, waveHeight, crewAboard, passengers, remarks },
    activities: log.activities.map(({ from, to, activity, jobId, remark }, at) => ({
      from: at === 0 ? from : undefined,
      to,
      activity,
      jobId,
      remark,
    })),
    quantities: log.quantities.map(({ name, quantity, unit, jobId }) => ({ name, quantity, unit, jobId })),
    dials: log.dials.map(({ meterId, value }) => ({ meterId, value })),
    fuel: fuel && {
      ...{ grade: fuel.grade, density: fuel.density, price: fuel.price, sounding: fuel.sounding },
      ...{ received: unlessZero(fuel.received), burnt: unlessZero(fuel.burnt), delivered: unlessZero(fuel.delivered) },
    },
  };
}

const about: About<JobLog> = {
  title: ({ assetName, date, status }) =>
    `${status === 'draft' ? 'Saved' : 'Submitted'} the log of ${assetName} for ${printedDay(date)}`,
  page: ({ id }) => pages.jobLog(id),
};

export const update = stepOf(jobLogs.update, {
  ...about,
  merges: {
    read: jobLogs.get,
    asInput: logAsInput,
    rows: {
      dials: { key: ({ meterId }: LoggedDial) => meterId, name: () => 'A meter reading' },
      quantities: {
        key: ({ name, jobId }: LoggedQuantity) => `${name} ${jobId ?? ''}`,
        name: ({ name }: LoggedQuantity) => name,
      },
    },
  },
  apply: (writing, step) => write(logTo('edit', writing.id, step), writing, step),
});

export const create = stepOf(jobLogs.create, {
  ...about,
  mayExist: true,
  ifExists: {
    find: jobLogs.startFrom,
    address: ({ assetId, date }, today) => ({ id: assetId, date: date ?? today }),
    idIn: ({ logId }: LogStart) => logId,
    edit: update,
  },
  apply({ assetId, date: given, ...writing }, step) {
    const date = given ?? step.today;
    const { logId, assetName, dayMinutes } = logStart(assetId, date, step);
    if (logId && logId !== step.doing.newId) {
      throw conflict(
        'duplicate-log',
        `The log of ${assetName} for ${printedDay(date)} is written already. Open that one.`,
        'date',
      );
    }
    const blank: JobLog = {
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
    return write(blank, writing, step);
  },
});

export const submit = stepOf(jobLogs.submit, {
  ...about,
  apply: ({ id }, step) => write(logTo('submit', id, step), { submit: true }, step),
});

export const withdraw = stepOf(jobLogs.withdraw, {
  ...about,
  title: ({ assetName, date }) => `Withdrew the log of ${assetName} for ${printedDay(date)}`,
  apply: ({ id }, step) => putLog(step.changed(logTo('withdraw', id, step), { status: 'draft' }), step),
});
