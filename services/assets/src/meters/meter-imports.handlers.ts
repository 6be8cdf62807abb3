import { meterImport, meterReadingImport, meters } from '@fairlead/contracts';
import { decimal } from '@fairlead/money';
import {
  assertAccess,
  type BatchOf,
  clock,
  CodeIndex,
  countsOf,
  type ImportCounts,
  Imports,
  type Outcome,
  refused,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { DateTime } from 'luxon';
import { AssetEntity, inUse } from '../register/asset.entity';
import { findNamed } from '../register/references';
import { MeterLog } from './meter-log';
import { MeterEntity } from './meter.entity';
import { addMeter, changeMeter, saveMeter } from './meters.handlers';

@Controller()
export class MeterImportHandlers {
  @Imports(meterImport)
  async importMeters(batch: BatchOf<typeof meterImport>, work: UnitOfWork): Promise<ImportCounts> {
    const assets = new CodeIndex(await findNamed(work, AssetEntity, { codes: batch.column('assetCode') }));

    const outcomes = await batch.accept(async (row, number): Promise<Outcome> => {
      const { assetCode, name, unit, digits, dial, readOn } = row;
      batch.assertFirst(number, JSON.stringify([assetCode, name]).toLowerCase(), 'name');
      const asset = assets.known(assetCode, 'asset', 'assetCode');
      const existing = await lockMeterNamed(work, asset.id, name);
      // An export holds the meters of retired assets too.
      if (existing && !asset.active) return 'skipped';

      const meter = existing
        ? await saveMeter(work, changeMeter(existing, { unit, digits }))
        : await addMeter(work, inUse(asset, 'assetCode'), {
            name,
            unit,
            digits,
            followsMeterId: await leaderNamed(work, asset, row.followsMeterName),
          });
      if (dial !== undefined && !showsAlready(work, meter, dial, readOn)) {
        assertAccess(meters.read, work.caller);
        await new MeterLog(work, meter).record({ value: dial, at: instantOf(work, readOn) }, 'dial');
      }
      return existing ? 'updated' : 'created';
    });
    return countsOf(outcomes);
  }

  @Imports(meterReadingImport)
  async importReadings(batch: BatchOf<typeof meterReadingImport>, work: UnitOfWork): Promise<ImportCounts> {
    const assets = new CodeIndex(await findNamed(work, AssetEntity, { codes: batch.column('assetCode') }));
    const logs = new Map<string, MeterLog>();

    const outcomes = await batch.accept(async ({ assetCode, meterName, at, value, note }): Promise<Outcome> => {
      const asset = assets.known(assetCode, 'asset', 'assetCode');
      const key = `${asset.id} ${meterName.toLowerCase()}`;
      const log = logs.get(key) ?? new MeterLog(work, await meterOf(work, asset, meterName));
      logs.set(key, log);

      if (showsAlready(work, log.meter, value, at)) return 'skipped';
      const { isNew } = await log.take({ value, at: instantOf(work, at), note }, 'value');
      return isNew ? 'created' : 'skipped';
    });
    for (const log of logs.values()) await log.settle();
    return countsOf(outcomes);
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

async function meterOf(work: UnitOfWork, { id, label }: AssetEntity, name: string): Promise<MeterEntity> {
  const meter = await lockMeterNamed(work, id, name);
  if (meter) return meter;
  throw refused('unknown-meter', `${label} has no meter named ${name}. Import the meters first.`, 'meterName');
}

async function leaderNamed(work: UnitOfWork, asset: AssetEntity, name?: string): Promise<string | undefined> {
  if (name === undefined) return undefined;
  const leader = await lockMeterNamed(work, asset.parentId, name);
  if (leader) return leader.id;
  const detail = `The parent of ${asset.label} has no meter named ${name}. Put that meter's row above this one.`;
  throw refused('unknown-meter', detail, 'followsMeterName');
}

/** A reading for now has another time whenever it is sent, so only its figure can tell that it is a repeat. */
function showsAlready({ today }: UnitOfWork, { dial }: MeterEntity, value: string, when = today): boolean {
  return when === today && dial !== null && decimal(value).equals(dial);
}

/** Today's reading is taken as of now, and an earlier day's as of its noon. */
function instantOf({ today, caller }: UnitOfWork, when = today): string {
  if (when === today) return clock.instant();
  const moment = DateTime.fromISO(when.includes('T') ? when : `${when}T12:00`, { zone: caller.company.timeZone });
  if (moment.isValid) return moment.toISO();
  throw refused('bad-time', `${when} is not a time.`, 'at');
}
