import { clock, type UnitOfWork } from '@fairlead/service-kit';
import { AlarmEntity } from './alarm.entity';

/** Whoever raises or clears alarms holds this lock, on whatever replica. */
export function lockAlarms(work: UnitOfWork): Promise<void> {
  return work.lockName('alarms');
}

/** For a rule or a device that is watched no longer, or not in the same way. No reading could clear its alarms. */
export async function closeAlarmsOf(work: UnitOfWork, of: { ruleId: string } | { deviceId: string }): Promise<void> {
  const [column, id] = 'ruleId' in of ? ['rule_id', of.ruleId] : ['device_id', of.deviceId];
  await lockAlarms(work);
  await work.db.query(`DELETE FROM alarm_watches WHERE ${column} = $1`, [id]);

  const open = await work.lockAll(AlarmEntity, `record.${column} = :id AND record.cleared_at IS NULL`, { id });
  await work.saveAll(
    open.map((alarm) => alarm.change({ clearedAt: clock.instant() })),
    'closed',
  );
}
