import { type Input, type Meter, type MeterDraft, meters } from '@fairlead/contracts';
import { plain } from '@fairlead/money';
import { faultIfOverDial, sameUnit } from '@fairlead/rules';
import { assign, conflict, Handles, refused, type UnitOfWork, violates } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { type AssetEntity, assetInUse } from '../register/asset.entity';
import { carryToFollowers, changeLeader, lockLeader, startFollowing } from './following';
import { MeterEntity } from './meter.entity';
import { showMeter } from './meters.queries';

type Update = Input<typeof meters.update>;

@Controller()
export class MeterHandlers {
  @Handles(meters.create)
  async create({ assetId, ...draft }: MeterDraft, work: UnitOfWork): Promise<Meter> {
    const { id } = await addMeter(work, await assetInUse(work, assetId), draft);
    return showMeter(await work.get(MeterEntity, id), work.caller);
  }

  @Handles(meters.update)
  async update({ id, version, followsMeterId, ...changes }: Update, work: UnitOfWork): Promise<Meter> {
    const meter = await work.lock(MeterEntity, { id, version });
    const { parentId } = await assetInUse(work, meter.assetId);
    changeMeter(meter, changes);

    const stopsFollowing = followsMeterId === null && meter.follows;
    const followsAnother = typeof followsMeterId === 'string' && followsMeterId !== meter.followsMeterId;
    if (stopsFollowing || followsAnother) {
      const leader = followsMeterId
        ? await lockLeader(work, meter, { id: followsMeterId, parentId }, 'followsMeterId')
        : undefined;
      meter.follows = leader !== undefined;
      await changeLeader(work, meter, leader);
      await carryToFollowers(work, meter);
    }
    await saveMeter(work, meter);
    return showMeter(await work.get(MeterEntity, id), work.caller);
  }
}

export async function addMeter(
  work: UnitOfWork,
  asset: AssetEntity,
  draft: Omit<MeterDraft, 'assetId'>,
): Promise<MeterEntity> {
  const { followsMeterId, usedBefore, ...fields } = draft;
  const meter = assign(new MeterEntity().of(asset), fields);
  const ownTotal = usedBefore ? plain(usedBefore) : undefined;
  if (followsMeterId) {
    const leader = await lockLeader(work, meter, { id: followsMeterId, parentId: asset.parentId }, 'followsMeterId');
    startFollowing(meter, leader, ownTotal);
  } else {
    assign(meter, { usedBefore: ownTotal, lifetime: ownTotal });
  }
  return saveMeter(work, meter);
}

export function changeMeter(
  meter: MeterEntity,
  changes: Omit<Update, 'id' | 'version' | 'followsMeterId'>,
): MeterEntity {
  const { unit } = changes;
  if (unit && (meter.readAt !== null || meter.follows) && !sameUnit(meter, { unit })) {
    throw refused('unit-locked', `${meter.label} has counted ${meter.unit}. Add a new meter for ${unit}.`, 'unit');
  }
  assign(meter, changes);

  const fault = meter.dial === null ? undefined : faultIfOverDial(meter, { value: meter.dial });
  if (fault) throw refused(fault.code, fault.detail, 'digits');
  return meter;
}

export function saveMeter(work: UnitOfWork, meter: MeterEntity): Promise<MeterEntity> {
  const { deviceId, key, follows, name, assetName } = meter;
  if ((deviceId === null) !== (key === null)) {
    throw refused('device-and-key', 'Give both a device and its key, or neither.', key === null ? 'key' : 'deviceId');
  }
  if (deviceId && follows) {
    throw refused('follows-parent', "A meter follows its parent's or is fed by a device. Choose one.", 'deviceId');
  }
  return work.save(meter).catch((error: unknown) => {
    if (!violates(error, 'meters_name')) throw error;
    throw conflict('duplicate-name', `${assetName} has a meter named ${name} already. Choose another name.`, 'name');
  });
}
