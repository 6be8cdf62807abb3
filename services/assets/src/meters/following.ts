import { decimal, plain } from '@fairlead/money';
import { sameUnit } from '@fairlead/rules';
import { assign, clock, known, refused, type UnitOfWork, writeRows } from '@fairlead/service-kit';
import type { AssetEntity } from '../register/asset.entity';
import { callerOf } from '../register/people';
import { MeterEntity, ReadingEntity } from './meter.entity';

function keepUp(follower: MeterEntity, leader: MeterEntity): void {
  if (leader.readAt === null) return;
  follower.lead ??= plain(decimal(follower.lifetime).minus(leader.lifetime));
  follower.standAt(plain(decimal(leader.lifetime).plus(follower.lead).clampedTo(0, Infinity)));
  follower.readAt = leader.readAt;
  follower.dailyRate = leader.dailyRate;
}

export async function carryToFollowers(work: UnitOfWork, leader: MeterEntity): Promise<void> {
  const followers = await work.lockAll(MeterEntity, { followsMeterId: leader.id });
  followers.forEach((follower) => keepUp(follower, leader));
  await writeRows(work.db, followers);
  for (const follower of followers) await carryToFollowers(work, follower);
}

/** The meter that is to be followed. It is locked, so that no reading of it passes the follower by. */
export async function lockLeader(
  work: UnitOfWork,
  follower: MeterEntity,
  { id, parentId }: { id: string; parentId: string | null },
  field: string,
): Promise<MeterEntity> {
  const [found] = parentId ? await work.lockAll(MeterEntity, { id, assetId: parentId }) : [];
  const leader = known(found, 'meter', field);
  if (sameUnit(leader, follower)) return leader;
  throw refused('other-unit', `${leader.label} counts ${leader.unit}, not ${follower.unit}. Choose another.`, field);
}

/** A new follower has run as long as its leader, unless it is given a total of its own. */
export function startFollowing(meter: MeterEntity, leader: MeterEntity, ownTotal: string | undefined): void {
  assign(meter, { follows: true, followsMeterId: leader.id, lifetime: ownTotal, lead: ownTotal ? null : '0' });
  keepUp(meter, leader);
}

/** From now on the meter gains what another leader gains, or nothing. What it has gained so far stays. */
export async function changeLeader(
  work: UnitOfWork,
  meter: MeterEntity,
  leader: MeterEntity | undefined,
): Promise<void> {
  const at = clock.instant();
  assign(meter, { followsMeterId: leader?.id ?? null, lead: null, movedAt: at, dial: null, dailyRate: null });
  if (leader) keepUp(meter, leader);

  const { id: meterId, lifetime } = meter;
  const note = leader ? `Follows ${leader.label}` : 'Follows no meter';
  const mark = { meterId, at, value: lifetime, lifetime, source: 'move', by: callerOf(work), note } as const;
  await writeRows(work.db, [assign(new ReadingEntity(), mark)]);
}

/** The meter of another asset that does the same job: the one of the same name, or the only one in its unit. */
function counterpartOf(meter: MeterEntity, others: readonly MeterEntity[]): MeterEntity | undefined {
  const alike = others.filter((other) => other.active && sameUnit(other, meter));
  const namesake = alike.find(({ name }) => name.toLowerCase() === meter.name.toLowerCase());
  return namesake ?? (alike.length === 1 ? alike[0] : undefined);
}

/** The same, of the last asset in a lineage or else of the nearest that it is part of. */
export function counterpartAbove(
  meter: MeterEntity,
  lineage: string[],
  others: MeterEntity[],
): MeterEntity | undefined {
  const ofAsset = (id: string): MeterEntity[] => others.filter(({ assetId }) => assetId === id);
  return lineage.map((id) => counterpartOf(meter, ofAsset(id))).findLast(Boolean);
}

/** After a move, the asset's following meters take up the new parent's. */
export async function refitMeters(work: UnitOfWork, { id, parentId }: AssetEntity): Promise<void> {
  const parents = parentId ? await work.lockAll(MeterEntity, { assetId: parentId }) : [];
  for (const meter of await work.lockAll(MeterEntity, { assetId: id, follows: true })) {
    await changeLeader(work, meter, counterpartOf(meter, parents));
    await work.save(meter, 'moved');
    await carryToFollowers(work, meter);
  }
}
