import {
  type Input,
  type Output,
  type PmSchedule,
  type PmScheduleDraft,
  pmSchedules,
  type Store,
} from '@fairlead/contracts';
import { assign, type Call, conflict, Handles, refused, select, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { In } from 'typeorm';
import { counterpartAbove } from '../meters/following';
import { MeterEntity } from '../meters/meter.entity';
import { type AssetEntity, assetInUse } from '../register/asset.entity';
import { endSchedules, followPlan } from './ending';
import { type JobNames, lookUpJob, setJob } from './job-plan';
import { lockSchedule, lockSchedulesOf, ScheduleEntity } from './schedule.entity';
import { showSchedule } from './schedules.queries';
import { setTiming } from './timing';

type Update = Input<typeof pmSchedules.update>;
type Changes = Omit<Update, 'id' | 'version'>;

async function lookUpEdit(changes: Update, call: Call): Promise<JobNames> {
  return lookUpJob(changes, call, await call.get(ScheduleEntity, changes.id));
}

export async function saveSchedule(
  work: UnitOfWork,
  schedule: ScheduleEntity,
  asset: AssetEntity,
  changes: Changes,
  names: JobNames,
): Promise<ScheduleEntity> {
  const { kind, checklist, standsAlone } = changes;
  setJob(schedule, changes, names);
  assign(schedule, { kind, checklist, standsAlone, parts: names.parts });
  if (await setTiming(work, schedule, asset, changes)) await followPlan(work, schedule);
  return work.save(schedule);
}

@Controller()
export class ScheduleHandlers {
  @Handles(pmSchedules.create, lookUpJob)
  async create(draft: PmScheduleDraft, work: UnitOfWork, names: JobNames): Promise<PmSchedule> {
    const asset = await assetInUse(work, draft.assetId);
    const { id } = await saveSchedule(work, new ScheduleEntity().of(asset), asset, draft, names);
    return showSchedule(work, id);
  }

  @Handles(pmSchedules.update, lookUpEdit)
  async update(changes: Update, work: UnitOfWork, names: JobNames): Promise<PmSchedule> {
    const schedule = await lockSchedule(work, changes);
    await saveSchedule(work, schedule, await assetInUse(work, schedule.assetId), changes, names);
    return showSchedule(work, schedule.id);
  }

  @Handles(pmSchedules.copy)
  async copy(
    { id, assetIds }: Input<typeof pmSchedules.copy>,
    work: UnitOfWork,
  ): Promise<Output<typeof pmSchedules.copy>> {
    const original = await work.get(ScheduleEntity, id);
    const schedules: PmSchedule[] = [];
    for (const assetId of [...new Set(assetIds)].sort()) {
      const copy = await copyTo(work, original, await assetInUse(work, assetId, 'assetIds'));
      schedules.push(await showSchedule(work, copy.id));
    }
    return { schedules };
  }

  @Handles(pmSchedules.end)
  async end(input: Input<typeof pmSchedules.end>, work: UnitOfWork): Promise<PmSchedule> {
    const schedule = await lockSchedule(work, input);
    if (!schedule.active) throw conflict('wrong-state', `${schedule.title} has ended already.`);
    await endSchedules(work, [schedule], 'Its schedule was ended');
    return showSchedule(work, schedule.id);
  }

  @Handles(pmSchedules.resume)
  async resume(input: Input<typeof pmSchedules.resume>, work: UnitOfWork): Promise<PmSchedule> {
    const schedule = await lockSchedule(work, input);
    await assetInUse(work, schedule.assetId);
    await work.save(assign(schedule, { active: true }), 'resumed');
    return showSchedule(work, schedule.id);
  }
}

/** The sister's own meter for the same job, or else that of the nearest asset that it is part of. */
async function sistersMeter(work: UnitOfWork, meterId: string, sister: AssetEntity): Promise<string> {
  const meter = await select(work.db, MeterEntity, { id: meterId }).getOneOrFail();
  const candidates = await select(work.db, MeterEntity, { assetId: In(sister.lineage) }).getMany();
  const found = counterpartAbove(meter, sister.lineage, candidates);
  if (found) return found.id;
  throw refused('unknown-meter', `${sister.label} has no meter like ${meter.name}. Add one first.`, 'assetIds');
}

/** With a store, its parts come from there. */
export async function copyTo(
  work: UnitOfWork,
  original: ScheduleEntity,
  sister: AssetEntity,
  store?: Store,
): Promise<ScheduleEntity> {
  const { title, kind, checklist, parts, standsAlone, mode, every, leadDays, meterInterval, leadReading } = original;
  const existing = await lockSchedulesOf(work, sister.id);
  if (existing.some((schedule) => schedule.active && schedule.title.toLowerCase() === title.toLowerCase())) {
    throw refused('duplicate-title', `${sister.label} has the schedule ${title} already. Leave it out.`, 'assetIds');
  }

  const copy = assign(new ScheduleEntity().of(sister).likeJob(original), { kind, checklist, parts, standsAlone });
  assign(copy, { modelJobId: original.modelJobId, warehouseId: store?.id, warehouseName: store?.name });
  if (sister.divisionId !== original.divisionId || sister.vesselAssetId !== original.vesselAssetId)
    copy.assignee = null;
  const meterId = original.meterId && (await sistersMeter(work, original.meterId, sister));
  await setTiming(work, copy, sister, { mode, every, leadDays, meterId, meterInterval, leadReading });
  return work.save(copy);
}
