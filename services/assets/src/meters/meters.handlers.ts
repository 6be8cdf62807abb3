import { type Input, type Meter, type MeterDraft, meterImport, meters } from '@fairlead/contracts';
import { decimal, plain } from '@fairlead/money';
import {
  assign,
  type BatchOf,
  CodeIndex,
  conflict,
  Handles,
  type ImportCounts,
  Imports,
  refused,
  type UnitOfWork,
  violates,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { DateTime } from 'luxon';
import { AssetEntity, assetInUse, inUse } from '../register/asset.entity';
import { findNamed } from '../register/references';
import { offTheDial, sameUnit } from './dial';
import { carryToFollowers, changeLeader, lockLeader, startFollowing } from './following';
import { MeterLog } from './meter-log';
import { MeterEntity } from './meter.entity';
import { showMeter } from './meters.queries';

type Update = Input<typeof meters.update>;
type Batch = BatchOf<typeof meterImport>;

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

    if (followsMeterId !== undefined && (followsMeterId ? followsMeterId !== meter.followsMeterId : meter.follows)) {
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

  @Imports(meterImport)
  async import(batch: Batch, work: UnitOfWork): Promise<ImportCounts> {
    const assets = new CodeIndex(await findNamed(work, AssetEntity, { codes: batch.column('assetCode') }));

    const added = await batch.accept(async (row, number) => {
      const { assetCode, name, unit, digits, followsMeterName } = row;
      batch.assertFirst(number, JSON.stringify([assetCode, name]).toLowerCase(), 'name');
      const asset = inUse(assets.known(assetCode, 'asset', 'assetCode'), 'assetCode');

      const existing = await lockMeterNamed(work, asset.id, name);
      const meter = existing
        ? await saveMeter(work, changeMeter(existing, { unit, digits }))
        : await addMeter(work, asset, {
            name,
            unit,
            digits,
            followsMeterId: await leaderNamed(asset, followsMeterName),
          });
      await takeImportedReading(work, meter, row);
      return !existing;
    });
    const created = added.filter(Boolean).length;
    return { created, updated: added.length - created };

    async function leaderNamed({ parentId, label }: AssetEntity, name?: string): Promise<string | undefined> {
      if (name === undefined) return undefined;
      const leader = await lockMeterNamed(work, parentId, name);
      if (leader) return leader.id;
      const detail = `The parent of ${label} has no meter named ${name}. Put that meter's row above this one.`;
      throw refused('unknown-meter', detail, 'followsMeterName');
    }
  }
}

async function lockMeterNamed(
  work: UnitOfWork,
  assetId: string | null,
  name: string,
): Promise<MeterEntity | undefined> {
  const where = 'record.asset_id = :assetId AND lower(record.name) = :name';
  const [meter] = await work.lockAll(MeterEntity, where, { assetId, name: name.toLowerCase() });
  return meter;
}

/** A day's reading is taken as of its noon. An export that comes back unchanged adds none. */
async function takeImportedReading(
  work: UnitOfWork,
  meter: MeterEntity,
  { dial, readOn }: Batch['rowValues'][number],
): Promise<void> {
  if (dial === undefined || (!readOn && meter.dial !== null && decimal(dial).equals(meter.dial))) return;
  const zone = work.caller.company.timeZone;
  const noon = readOn && readOn !== work.today ? DateTime.fromISO(`${readOn}T12:00`, { zone }).toISO() : null;
  await new MeterLog(work, meter).record({ value: dial, at: noon ?? undefined }, 'dial');
}

async function addMeter(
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

function changeMeter(meter: MeterEntity, changes: Omit<Update, 'id' | 'version' | 'followsMeterId'>): MeterEntity {
  const { unit } = changes;
  if (unit && (meter.readAt !== null || meter.follows) && !sameUnit(meter, { unit })) {
    throw refused('unit-locked', `${meter.label} has counted ${meter.unit}. Add a new meter for ${unit}.`, 'unit');
  }
  assign(meter, changes);

  const misfit = meter.dial === null ? undefined : offTheDial(meter, { value: meter.dial });
  if (misfit) throw refused(misfit.code, misfit.detail, 'digits');
  return meter;
}

function saveMeter(work: UnitOfWork, meter: MeterEntity): Promise<MeterEntity> {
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
