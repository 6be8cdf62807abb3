import { decimal, plain } from '@fairlead/money';
import { assign, refused, select, type UnitOfWork } from '@fairlead/service-kit';
import { In } from 'typeorm';
import { counterpartAbove } from '../meters/following';
import { MeterEntity } from '../meters/meter.entity';
import type { AssetEntity } from '../register/asset.entity';
import { ownOrderOf } from './ending';
import { lockSchedulesOf, type ScheduleEntity } from './schedule.entity';

/** One that follows gains nothing unless all up its chain have something to follow. */
function isRunning(meter: MeterEntity, serving: MeterEntity[]): boolean {
  if (!meter.follows) return true;
  const leader = serving.find(({ id }) => id === meter.followsMeterId);
  return leader !== undefined && isRunning(leader, serving);
}

/** What has been used of the interval stays used. */
async function countOn(work: UnitOfWork, schedule: ScheduleEntity, from: MeterEntity, to: MeterEntity): Promise<void> {
  const shifted = (total: string | null): string | null =>
    total && plain(decimal(total).minus(from.lifetime).plus(to.lifetime));
  const lastDone = shifted(schedule.lastDoneReading);
  assign(schedule, {
    meterId: to.id,
    nextDueReading: shifted(schedule.nextDueReading),
    lastDoneReading: lastDone?.startsWith('-') ? null : lastDone,
    lastWorkOrderId: null,
  });
  await work.save(schedule, 'changed-meters');

  const order = await ownOrderOf(work, schedule);
  if (order?.meterId !== from.id) return;
  for (const deferral of order.deferrals) deferral.toReading = shifted(deferral.toReading);
  await work.save(assign(order, { meterId: to.id, dueReading: shifted(order.dueReading) }), 'changed-meters');
}

/** A meter of its own keeps the asset's hours on the shelf, and takes up that of the next parent. */
function restingMeter(
  work: UnitOfWork,
  asset: AssetEntity,
  like: MeterEntity,
  own: MeterEntity[],
): Promise<MeterEntity> {
  const isTaken = own.some(({ name }) => name.toLowerCase() === like.name.toLowerCase());
  const { unit, lifetime, readAt } = like;
  const name = isTaken ? like.label : like.name;
  return work.save(assign(new MeterEntity().of(asset), { name, unit, lifetime, readAt, follows: true }));
}

/** After a move, each schedule whose meter no longer serves its asset goes to the like meter of the new place. */
export async function moveSchedules(work: UnitOfWork, asset: AssetEntity, mayRest: boolean): Promise<void> {
  for (const schedule of await lockSchedulesOf(work, asset.id)) {
    if (schedule.meterId === null) continue;
    const serving = await select(work.db, MeterEntity, { assetId: In(asset.lineage) }).getMany();
    const meter = await select(work.db, MeterEntity, { id: schedule.meterId }).getOneOrFail();
    const isLeftBehind = !asset.lineage.includes(meter.assetId);
    if (!isLeftBehind && isRunning(meter, serving)) continue;

    const running = serving.filter((each) => isRunning(each, serving));
    const next = counterpartAbove(meter, asset.lineage, running);
    if (!next && schedule.active && !mayRest) {
      const detail = `${schedule.title} of ${asset.name} counts on ${meter.name}, and there is no such meter where it goes.`;
      throw refused('no-meter-there', `${detail} Add one first, or let the schedule rest until there is.`, 'parentId');
    }
    if (!next && !isLeftBehind) continue;
    const own = serving.filter(({ assetId }) => assetId === asset.id);
    const target = next ?? counterpartAbove(meter, [asset.id], own) ?? (await restingMeter(work, asset, meter, own));
    await countOn(work, schedule, meter, target);
  }
}
