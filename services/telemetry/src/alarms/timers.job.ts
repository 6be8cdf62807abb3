import { type Call, clock, Scheduled, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { In } from 'typeorm';
import { DeviceEntity } from '../devices/device.entity';
import { latestValuesOf } from '../digest/keep-summaries';
import { AlarmBoard } from './alarm-board';
import { AlarmRuleEntity } from './alarm-rule.entity';
import { AlarmEntity } from './alarm.entity';
import { lockAlarms } from './closing';
import { firstWatch } from './judging';

/** After a start, devices get this long to come back before our own absence is taken for their silence. */
const GRACE_SECONDS = 60;

/** Both timers are times in the database, so a restart forgets neither. */
@Controller()
export class AlarmTimers {
  private readonly startedAt = clock.now();

  @Scheduled({ name: 'alarm-timers', every: { seconds: 2 } })
  async run(call: Call): Promise<void> {
    await call.commit(['Alarm'], async (work) => {
      await lockAlarms(work);
      await endShelving(work);
      await raiseForSilence(work, clock.now().diff(this.startedAt).as('seconds'));
    });
  }
}

async function endShelving(work: UnitOfWork): Promise<void> {
  const due = await work.lockAll(AlarmEntity, 'record.cleared_at IS NULL AND record.shelved_until <= :now', {
    now: clock.instant(),
  });
  await work.saveAll(
    due.map((alarm) => alarm.change({ shelvedUntil: null })),
    'unshelved',
  );
}

async function raiseForSilence(work: UnitOfWork, secondsUp: number): Promise<void> {
  // A message that waits for the digest may be the device's, so time is counted only up to the oldest of those.
  const silent = await work.db.query<{ ruleId: string; deviceId: string; since: Date }[]>(
    `SELECT rule.id AS "ruleId", device.id AS "deviceId", since
     FROM alarm_rules rule
     JOIN devices device ON device.active AND device.id = coalesce(rule.device_id, device.id)
     JOIN device_activity activity ON activity.device_id = device.id,
     LATERAL (SELECT (condition ->> 'seconds')::integer AS seconds) AS allowed,
     LATERAL (SELECT last_message_at + seconds * interval '1 second' AS since) AS overdue
     WHERE rule.active AND condition ->> 'kind' = 'silence' AND least(seconds, ${GRACE_SECONDS}) <= $2::float8
       AND since < least($1, (SELECT received_at FROM arrivals ORDER BY id LIMIT 1))
       AND NOT EXISTS (SELECT FROM alarms WHERE rule_id = rule.id AND device_id = device.id AND cleared_at IS NULL)`,
    [clock.instant(), secondsUp],
  );
  if (silent.length === 0) return;

  const deviceIds = [...new Set(silent.map(({ deviceId }) => deviceId))];
  const rules = await work.db.findBy(AlarmRuleEntity, { id: In([...new Set(silent.map(({ ruleId }) => ruleId))]) });
  const devices = await work.db.findBy(DeviceEntity, { id: In(deviceIds) });
  const [board, latest] = [await AlarmBoard.load(work, devices), await latestValuesOf(work.db, deviceIds)];

  for (const { ruleId, deviceId, since } of silent) {
    const [rule, device] = [rules.find(({ id }) => id === ruleId), devices.find(({ id }) => id === deviceId)];
    if (!rule || !device || !firstWatch({ rule, device }, latest).guardHolds) continue;
    board.raise({ rule, device }, since.getTime(), { detail: `${rule.inWords}.`, fromBacklog: false });
  }
  await board.save();
}
