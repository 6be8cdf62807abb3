import { clock, select, ServiceRuntime, type UnitOfWork } from '@fairlead/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { In, IsNull, LessThanOrEqual } from 'typeorm';
import { DeviceEntity } from '../devices/device.entity';
import { latestValuesOf } from '../processing/keep-summaries';
import { OnDemandLoop } from '../on-demand-loop';
import { OpenAlarms } from './open-alarms';
import { AlarmRuleEntity } from './alarm-rule.entity';
import { AlarmEntity } from './alarm.entity';
import { lockAlarms } from './closing';
import { firstRuleState } from './rule-checks';

/** After a start, devices get this long to come back before our own absence is taken for their silence. */
const GRACE_SECONDS = 60;

/**
 * When each watched device with no open alarm will have been silent too long, and when that is `due` to be raised.
 * $1 is the present, and $2 our start.
 */
const DEADLINES = `
  SELECT rule.id AS "ruleId", device.id AS "deviceId", rule.version + device.version AS version, since,
    greatest(since, $2::timestamptz + least(seconds, ${GRACE_SECONDS}) * interval '1 second') AS due
  FROM alarm_rules rule
  JOIN devices device ON device.active AND device.id = coalesce(rule.device_id, device.id)
  JOIN device_activity activity ON activity.device_id = device.id,
  LATERAL (SELECT (condition ->> 'seconds')::integer AS seconds) AS allowed,
  LATERAL (SELECT last_message_at + seconds * interval '1 second' AS since) AS overdue
  WHERE rule.active AND condition ->> 'kind' = 'silence'
    AND NOT EXISTS (SELECT FROM alarms WHERE rule_id = rule.id AND device_id = device.id AND cleared_at IS NULL)`;

/** A message that waits to be processed may be the device's, so time is counted only up to the oldest of those. */
const IS_SILENT = 'due <= $1 AND since < least($1, (SELECT received_at FROM arrivals ORDER BY id LIMIT 1))';

/** Both timers are times in the database, so a restart forgets neither. */
@Injectable()
export class AlarmTimers {
  readonly loop = new OnDemandLoop('The timers of alarms', 2000, () => this.look());
  private readonly startedAt = clock.instant();
  /** A silent device whose guard fails stays silent with no alarm, and need not be judged again and again. */
  private judged: string | null = null;

  constructor(@Inject(ServiceRuntime) private readonly runtime: ServiceRuntime) {}

  start(): void {
    this.loop.start(this.runtime.bus, ['Alarm', 'Device', 'Reading']);
  }

  private async look(): Promise<boolean> {
    const now = clock.instant();
    const [{ silent, nextSilence, nextUnshelving }] = await this.runtime.database.query<
      [{ silent: string | null } & Record<'nextSilence' | 'nextUnshelving', Date | null>]
    >(
      `SELECT md5(string_agg(deadline::text, '' ORDER BY "ruleId", "deviceId") FILTER (WHERE ${IS_SILENT})) AS silent,
         min(due) FILTER (WHERE due >= $1) AS "nextSilence",
         (SELECT min(shelved_until) FROM alarms WHERE cleared_at IS NULL) AS "nextUnshelving"
       FROM (${DEADLINES}) AS deadline`,
      [now, this.startedAt],
    );
    for (const next of [nextSilence, nextUnshelving]) if (next) this.loop.nudge(next.getTime());

    if ((silent && silent !== this.judged) || (nextUnshelving && nextUnshelving <= new Date(now))) {
      await this.runtime.call().commit(['Alarm'], async (work) => {
        await lockAlarms(work);
        await endShelving(work);
        await raiseForSilence(work, this.startedAt);
      });
    }
    this.judged = silent;
    return false;
  }
}

async function endShelving(work: UnitOfWork): Promise<void> {
  const due = await work.lockAll(AlarmEntity, { clearedAt: IsNull(), shelvedUntil: LessThanOrEqual(clock.instant()) });
  await work.saveAll(
    due.map((alarm) => alarm.change({ shelvedUntil: null })),
    'unshelved',
  );
}

async function raiseForSilence(work: UnitOfWork, startedAt: string): Promise<void> {
  const silent = await work.db.query<{ ruleId: string; deviceId: string; since: Date }[]>(
    `SELECT "ruleId", "deviceId", since FROM (${DEADLINES}) AS deadline WHERE ${IS_SILENT}`,
    [clock.instant(), startedAt],
  );
  if (silent.length === 0) return;

  const deviceIds = [...new Set(silent.map(({ deviceId }) => deviceId))];
  const rules = await select(work.db, AlarmRuleEntity, {
    id: In([...new Set(silent.map(({ ruleId }) => ruleId))]),
  }).getMany();
  const devices = await select(work.db, DeviceEntity, { id: In(deviceIds) }).getMany();
  const [board, latest] = [await OpenAlarms.load(work, devices), await latestValuesOf(work.db, deviceIds)];

  for (const { ruleId, deviceId, since } of silent) {
    const [rule, device] = [rules.find(({ id }) => id === ruleId), devices.find(({ id }) => id === deviceId)];
    if (!rule || !device || !firstRuleState({ rule, device }, latest).guardHolds) continue;
    board.raise({ rule, device }, since.getTime(), { fromBacklog: false });
  }
  await board.save();
}
