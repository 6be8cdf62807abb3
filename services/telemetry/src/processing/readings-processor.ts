import { type Ownership, reachOf } from '@fairlead/contracts';
import { type Changes, CHANGES_SUBJECT, select, ServiceRuntime, type UnitOfWork } from '@fairlead/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { Any } from 'typeorm';
import { lockAlarms } from '../alarms/closing';
import { checkAlarmRules } from '../alarms/rule-checks';
import { DeviceEntity } from '../devices/device.entity';
import { MeterFeeder } from '../meters/meter-feeder';
import { OnDemandLoop } from '../on-demand-loop';
import { releaseHeldReadings } from '../unknown-devices/holding';
import { takeArrivals } from './arrivals';
import { keepSummaries, latestValuesOf } from './keep-summaries';

const INTERVAL_MS = 1000;
/** A round costs much the same for one value of a key as for many, so a large fleet is digested less often. */
const REST = { timesTheRound: 6, longestMs: 5000 };

/**
 * Turns stored readings into latest values, roll-ups and alarms. It runs apart from ingest, in large batches and on
 * one replica at a time, and takes arrivals off their queue in the transaction that applies them.
 */
@Injectable()
export class ReadingsProcessor {
  readonly loop = new OnDemandLoop('The processing of readings', INTERVAL_MS, () => this.processBatch());

  private restsUntil = 0;

  constructor(
    @Inject(ServiceRuntime) private readonly runtime: ServiceRuntime,
    @Inject(MeterFeeder) private readonly feeder: MeterFeeder,
  ) {}

  /** Whoever stores readings nudges it. A changed device may be one whose readings were held. */
  start(): void {
    this.loop.start(this.runtime.bus, ['Device']);
  }

  private async processBatch(): Promise<boolean> {
    const { database, bus } = this.runtime;
    const start = performance.now();
    if (start < this.restsUntil) {
      this.loop.nudge();
      return false;
    }

    const [waiting] = await database.query<[{ arrivals: boolean; held: boolean }]>(
      `SELECT EXISTS (SELECT FROM arrivals) AS arrivals,
         EXISTS (SELECT FROM unknown_devices WHERE device_named(gateway_id, name) IS NOT NULL) AS held`,
    );
    const released = waiting.held && (await releaseHeldReadings(database.manager));
    if (!waiting.arrivals) return released;

    const { more, changes } = await this.runtime.commit(processArrivals);
    bus.announce(CHANGES_SUBJECT, changes);
    this.feeder.loop.nudge();
    const end = performance.now();
    if (!more && !released) this.restsUntil = end + Math.min((end - start) * REST.timesTheRound, REST.longestMs);
    return more || released;
  }
}

async function processArrivals(work: UnitOfWork): Promise<{ more: boolean; changes: Changes }> {
  await lockAlarms(work);
  const { newReadings, more } = await takeArrivals(work.db);
  const deviceIds = [...newReadings.keys()];
  const before = await latestValuesOf(work.db, deviceIds);

  await keepSummaries(work.db, newReadings, before);
  const alarmsChanged = await checkAlarmRules(work, newReadings, before);

  const owners = await select(work.db, DeviceEntity, { id: Any(deviceIds) })
    .select('record.divisionId', 'divisionId')
    .addSelect('record.vesselAssetId', 'vesselAssetId')
    .distinct()
    .getRawMany<Ownership>();
  const heard = owners.map((owner) => ({ permission: 'telemetry.read' as const, ...reachOf(owner) }));
  const audiences = [...heard, ...work.audiences];
  return { more, changes: { tags: alarmsChanged ? ['Reading', 'Alarm'] : ['Reading'], audiences } };
}
