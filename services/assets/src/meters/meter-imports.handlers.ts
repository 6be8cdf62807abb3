import { meterImport, meterReadingImport, meters } from '@fairlead/contracts';
import { decimal } from '@fairlead/money';
import {
  agrees,
  assertAccess,
  type BatchOf,
  type Call,
  clock,
  CodeIndex,
  countsOf,
  Exports,
  factsFrom,
  fetchInBatches,
  type ImportCounts,
  Imports,
  type Outcome,
  refused,
  type RowOf,
  select,
  type StoredRows,
  type UnitOfWork,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { DateTime } from 'luxon';
import { AssetEntity, inUse } from '../register/asset.entity';
import { findNamed } from '../register/references';
import { MeterLog } from './meter-log';
import { MeterEntity, ReadingEntity } from './meter.entity';
import { addMeter, changeMeter, saveMeter } from './meters.handlers';

const ACCEPTED_READINGS = `
  SELECT meter.division_id, meter.vessel_asset_id, asset.code AS "assetCode", meter.name AS "meterName",
    reading.at, reading.value, reading.note
  FROM meter_readings AS reading
  JOIN meters AS meter ON meter.id = reading.meter_id
  JOIN assets AS asset ON asset.id = meter.asset_id
  WHERE reading.status = 'accepted' AND reading.source <> 'move'`;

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

    const outcomes = await batch.accept(async (row): Promise<Outcome> => {
      const { assetCode, meterName, at, value, note } = row;
      const asset = assets.known(assetCode, 'asset', 'assetCode');
      const key = `${asset.id} ${meterName.toLowerCase()}`;
      const log = logs.get(key) ?? new MeterLog(work, await meterOf(work, asset, meterName));
      logs.set(key, log);

      if (showsAlready(work, log.meter, value, at)) return 'skipped';
      const instant = instantOf(work, at);
      if (at.includes('T') && (await wasTaken(work, log.meter, instant, row))) return 'skipped';
      const { isNew } = await log.take({ value, at: instant, note }, 'value');
      return isNew ? 'created' : 'skipped';
    });
    for (const log of logs.values()) await log.settle();
    return countsOf(outcomes);
  }

  @Exports(meterReadingImport)
  async *exportReadings(call: Call): StoredRows<typeof meterReadingImport> {
    const query = factsFrom(call, ACCEPTED_READINGS).select('*').orderBy('"assetCode", "meterName", at');
    withinReach(query, call.caller, 'fact');
    const zone = call.caller.company.timeZone;
    for await (const readings of fetchInBatches<{ at: Date }>(call, query)) {
      yield readings.map((reading) => ({
        ...reading,
        at: DateTime.fromJSDate(reading.at, { zone }).toISO({ precision: 'second' }),
      }));
    }
  }
}

/** A file's times stop at the second. A reading that differs is corrected on its meter's page, with a reason. */
async function wasTaken(
  { db }: UnitOfWork,
  meter: MeterEntity,
  second: string,
  row: RowOf<typeof meterReadingImport>,
): Promise<boolean> {
  const taken = await select(db, ReadingEntity, { meterId: meter.id, status: 'accepted' })
    .andWhere("record.at >= :second AND record.at < CAST(:second AS timestamptz) + interval '1 second'", { second })
    .select('record.value', 'value')
    .addSelect('record.note', 'note')
    .getRawMany<Pick<ReadingEntity, 'value' | 'note'>>();
  if (taken.some((reading) => agrees(meterReadingImport, row, reading))) return true;
  if (taken.length === 0) return false;
  const detail = `This differs from the reading of ${meter.label} at that time.`;
  throw refused('reading-exists', `${detail} Leave it out, and correct that one on the meter's page.`, 'value');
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
