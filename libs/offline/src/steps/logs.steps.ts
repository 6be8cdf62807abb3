import {
  type JobLog,
  jobLogs,
  type LoggedDial,
  type LoggedQuantity,
  type LogStart,
  pages,
  printedDay,
} from '@fairlead/contracts';
import { conflict, logLifecycle, type LogVerb } from '@fairlead/rules';
import { keptLogs, logStart } from '../kept/jobs.kept';
import { blankLog, putLog, writeLog } from './log-record';
import { type About, type Fields, type StepContext, stepOf } from './step-definition';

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
  apply: (writing, step) => writeLog(logTo('edit', writing.id, step), writing, step),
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
    const { logId, assetName } = logStart(assetId, date, step);
    if (logId && logId !== step.doing.newId) {
      throw conflict(
        'duplicate-log',
        `The log of ${assetName} for ${printedDay(date)} is written already. Open that one.`,
        'date',
      );
    }
    return writeLog(blankLog(assetId, date, step), writing, step);
  },
});

export const submit = stepOf(jobLogs.submit, {
  ...about,
  apply: ({ id }, step) => writeLog(logTo('submit', id, step), { submit: true }, step),
});

export const withdraw = stepOf(jobLogs.withdraw, {
  ...about,
  title: ({ assetName, date }) => `Withdrew the log of ${assetName} for ${printedDay(date)}`,
  apply: ({ id }, step) => putLog(step.changed(logTo('withdraw', id, step), { status: 'draft' }), step),
});
