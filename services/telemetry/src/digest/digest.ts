import { type Belonging, reachOf } from '@fairlead/contracts';
import { BackgroundLoop, type Changes, CHANGES_SUBJECT, ServiceRuntime, type UnitOfWork } from '@fairlead/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { lockAlarms } from '../alarms/closing';
import { judgeNews } from '../alarms/judging';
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
export class Digest {
  readonly loop = new BackgroundLoop('The digest of readings', INTERVAL_MS, () => this.digestBatch());

  private restsUntil = 0;

  constructor(@Inject(ServiceRuntime) private readonly runtime: ServiceRuntime) {}

  private async digestBatch(): Promise<boolean> {
    const { database, bus } = this.runtime;
    const start = performance.now();
    if (start < this.restsUntil) return false;

    const [waiting] = await database.query<[{ arrivals: boolean; held: boolean }]>(
      'SELECT EXISTS (SELECT FROM arrivals) AS arrivals, EXISTS (SELECT FROM unknown_devices) AS held',
    );
    const released = waiting.held && (await releaseHeldReadings(database.manager));
    if (!waiting.arrivals) return released;

    const { more, changes } = await this.runtime.commit(digest);
    bus.announce(CHANGES_SUBJECT, changes);
    const end = performance.now();
    if (!more && !released) this.restsUntil = end + Math.min((end - start) * REST.timesTheRound, REST.longestMs);
    return more || released;
  }
}

async function digest(work: UnitOfWork): Promise<{ more: boolean; changes: Changes }> {
  await lockAlarms(work);
  const { news, more } = await takeArrivals(work.db);
  const deviceIds = [...news.keys()];
  const before = await latestValuesOf(work.db, deviceIds);

  await keepSummaries(work.db, news, before);
  const alarmsChanged = await judgeNews(work, news, before);

  const owners = await work.db.query<Belonging[]>(
    'SELECT DISTINCT division_id AS "divisionId", aboard_id AS "aboardId" FROM devices WHERE id = ANY($1)',
    [deviceIds],
  );
  const heard = owners.map((owner) => ({ permission: 'telemetry.read' as const, ...reachOf(owner) }));
  const audiences = [...heard, ...work.audiences];
  return { more, changes: { tags: alarmsChanged ? ['Reading', 'Alarm'] : ['Reading'], audiences } };
}
