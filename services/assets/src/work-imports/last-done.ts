import type { workHistoryImport } from '@fairlead/contracts';
import { type BatchOf, Problem, refused, select, type UnitOfWork } from '@fairlead/service-kit';
import { LessThanOrEqual } from 'typeorm';
import { lifetimeAt } from '../meters/meter-log';
import { ReadingEntity } from '../meters/meter.entity';
import { AssetEntity } from '../register/asset.entity';
import { followPlan } from '../schedules/ending';
import { ScheduleEntity } from '../schedules/schedule.entity';
import { setTiming } from '../schedules/timing';
import { WorkOrderEntity } from '../work-orders/work-order.entity';

interface Served {
  assetId: string;
  /** The file's latest work for the schedule, and its row. */
  latestOn: string;
  row: number;
  /** The days that corrected rows had before. A schedule that counts from one of them counts from a mistake. */
  correctedFrom: Set<string | null>;
}

/** Moves each schedule on once, after the whole file, so that colleagues wait for its lock only for a moment. */
export class LastDone {
  private readonly served = new Map<string, Served>();
  private readonly warnings: string[] = [];

  constructor(
    private readonly work: UnitOfWork,
    private readonly batch: BatchOf<typeof workHistoryImport>,
  ) {}

  note({ scheduleId, assetId, completedOn }: WorkOrderEntity, row: number, { isCorrected = false } = {}): void {
    if (!scheduleId || !completedOn) return;
    const served = this.served.get(scheduleId) ?? { assetId, latestOn: completedOn, row, correctedFrom: new Set() };
    if (completedOn > served.latestOn) Object.assign(served, { latestOn: completedOn, row });
    if (isCorrected) served.correctedFrom.add(completedOn);
    this.served.set(scheduleId, served);
  }

  async settle(): Promise<string[]> {
    const { work, served } = this;
    await work.lockEach(
      'upkeep of',
      [...served.values()].map(({ assetId }) => assetId),
    );
    for (const schedule of await work.lockByIds(ScheduleEntity, [...served.keys()])) {
      const { row, correctedFrom } = served.get(schedule.id) as Served;
      await this.batch.onBehalfOfRow(row, () => this.moveOn(schedule, correctedFrom.has(schedule.lastDoneOn)));
    }
    return this.warnings;
  }

  private async moveOn(schedule: ScheduleEntity, wasMistaken: boolean): Promise<void> {
    const { work } = this;
    const latest = await select(work.db, WorkOrderEntity, { scheduleId: schedule.id, status: 'completed' })
      .orderBy({ 'record.completed_at': 'DESC', 'record.completed_reading': { order: 'DESC', nulls: 'NULLS LAST' } })
      .limit(1)
      .getOne();
    const lastDoneOn = latest?.completedOn ?? null;
    if (!wasMistaken && (!latest?.isHistory || String(lastDoneOn) <= (schedule.lastDoneOn ?? ''))) return;

    const lastDoneReading = latest ? await this.readingAt(schedule, latest) : null;
    const asset = await work.get(AssetEntity, schedule.assetId);
    const hasMoved = await setTiming(work, schedule, asset, { lastDoneOn, lastDoneReading }).catch((error: unknown) => {
      const isAboveTheMeter = error instanceof Problem && error.code === 'above-the-meter';
      throw isAboveTheMeter ? refused(error.code, error.message, 'reading') : error;
    });
    const stillDue = hasMoved ? await followPlan(work, schedule) : undefined;
    if (stillDue) {
      const cause = 'since putting off critical work takes a second person. Ask to defer it, or have it cancelled.';
      this.warnings.push(`${stillDue.number}, ${schedule.title} on ${asset.label}, stays due as it was, ${cause}`);
    }
    await work.save(schedule);
  }

  /** Where neither the file nor the meter knows the total of that day, the schedule keeps the one that it has. */
  private async readingAt({ meterId }: ScheduleEntity, done: WorkOrderEntity): Promise<string | undefined> {
    if (meterId === null || done.completedAt === null) return undefined;
    if (done.completedReading !== null) return done.completedReading;
    const readBefore = { meterId, status: 'accepted', at: LessThanOrEqual(done.completedAt) } as const;
    const wasRead = await select(this.work.db, ReadingEntity, readBefore).getExists();
    return wasRead ? lifetimeAt(this.work, meterId, done.completedAt) : undefined;
  }
}
