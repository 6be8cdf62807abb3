import { assets, type Input, type JobLog, jobLogs, type LogEntries, type LoggedDial } from '@fairlead/contracts';
import { dialsReadAt, LogDay, logLifecycle } from '@fairlead/rules';
import { assign, type Call, conflict, Handles, personOf, select, type UnitOfWork, usable } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { lockAssetsOf } from '../jobs/locks';
import { bookedDay } from './booked-day';
import { assertDialsFit, lookUpDials } from './dials';
import { writeEntries } from './entries';
import { JobLogEntity } from './job-log.entity';
import { lockLogTo } from './locking';
import { showLog } from './show-log';
import { enterFuel, setFuel } from './tanks';

type Create = Input<typeof jobLogs.create>;
type Update = Input<typeof jobLogs.update>;
type Writing = LogEntries & { submit?: boolean };

interface Prepared {
  /** As it was read, or as it begins. */
  log: JobLogEntity;
  dials: LoggedDial[] | undefined;
}

function dayOf({ date }: JobLogEntity, { caller }: Call | UnitOfWork): LogDay {
  return new LogDay(date, caller.company.timeZone);
}

async function prepare(log: JobLogEntity, writing: Writing, call: Call): Promise<Prepared> {
  const dials = writing.dials && (await lookUpDials(call, log.assetId, writing.dials));
  if (writing.submit) {
    const dialsAt = dialsReadAt(dayOf(log, call), writing.activities ?? log.activities, call.now);
    const next = { id: log.id, version: log.version + 1, date: log.date, dialsAt, dials: dials ?? log.dials };
    await assertDialsFit(call, next, writing.dials ?? log.dials);
  }
  return { log, dials };
}

async function assertUnwritten({ db }: Call | UnitOfWork, { assetId, date, number }: JobLogEntity): Promise<void> {
  if (!(await select(db, JobLogEntity, { assetId, date }).getExists())) return;
  throw conflict('duplicate-log', `${number} is written already. Open that one.`, 'date');
}

async function prepareNew(draft: Create, call: Call): Promise<Prepared> {
  const date = call.dateUpToToday(draft.date);
  const [found] = await call.ask(assets.lookUp, { ids: [draft.assetId] });
  const asset = usable(found, 'asset', 'assetId');
  const log = assign(new JobLogEntity(), { assetId: asset.id, assetCode: asset.code, assetName: asset.name, date });
  assign(log, {
    id: call.stepRecordId,
    divisionId: asset.divisionId,
    vesselAssetId: asset.vesselAssetId,
    dayMinutes: dayOf(log, call).minutes,
  });
  await assertUnwritten(call, log);
  return prepare(log, draft, call);
}

async function prepareChange(changes: Update, call: Call): Promise<Prepared> {
  const log = await call.get(JobLogEntity, changes.id);
  logLifecycle.assertCan(changes.submit ? 'submit' : 'edit', log);
  return prepare(log, changes, call);
}

@Controller()
export class LogWritingHandlers {
  @Handles(jobLogs.create, prepareNew)
  async create(draft: Create, work: UnitOfWork, { log, dials }: Prepared): Promise<JobLog> {
    await lockAssetsOf(work, [log]);
    await assertUnwritten(work, log);
    return write(work, log, draft, dials);
  }

  @Handles(jobLogs.update, prepareChange)
  async update(changes: Update, work: UnitOfWork, { dials }: Prepared): Promise<JobLog> {
    return write(work, await lockLogTo('edit', work, changes), changes, dials);
  }

  @Handles(jobLogs.submit, (input, call) => prepareChange({ ...input, submit: true }, call))
  async submit(input: Input<typeof jobLogs.submit>, work: UnitOfWork): Promise<JobLog> {
    return write(work, await lockLogTo('submit', work, input), { submit: true }, undefined);
  }

  @Handles(jobLogs.withdraw)
  async withdraw(input: Input<typeof jobLogs.withdraw>, work: UnitOfWork): Promise<JobLog> {
    const log = await lockLogTo('withdraw', work, input);
    return showLog(await work.save(assign(log, { status: 'draft' }), 'withdrawn'), work.caller);
  }

  @Handles(jobLogs.remove)
  async remove(input: Input<typeof jobLogs.remove>, work: UnitOfWork): Promise<Record<string, never>> {
    const log = await lockLogTo('remove', work, input);
    if (log.submittedBy) throw conflict('wrong-state', `${log.number} was submitted once. Correct it instead.`);
    await setFuel(work, log, null);
    await work.remove(log);
    return {};
  }
}

async function write(
  work: UnitOfWork,
  log: JobLogEntity,
  writing: Writing,
  dials: LoggedDial[] | undefined,
): Promise<JobLog> {
  const day = dayOf(log, work);
  const { bookings, jobs } = await bookedDay(work, log.assetId, log.date);
  writeEntries(log, writing, { day, jobs, dials });
  if (writing.fuel !== undefined) await enterFuel(work, log, writing.fuel);
  if (!writing.submit) return showLog(await work.save(log), work.caller);

  day.assertCovered(log.activities, bookings);
  const dialsAt = dialsReadAt(day, log.activities, work.now);
  assign(log, { status: 'submitted', submittedBy: personOf(work.caller), reason: null, dialsAt });
  return showLog(await work.save(log, 'submitted'), work.caller);
}
