import type { ReadingValue, Threshold } from '@fairlead/contracts';
import { select, type UnitOfWork } from '@fairlead/service-kit';
import { Any } from 'typeorm';
import { DeviceEntity } from '../devices/device.entity';
import { scaled, settingOf } from '../devices/key-settings';
import type { ArrivedSample, NewReadings } from '../processing/arrivals';
import type { LatestValues } from '../processing/keep-summaries';
import { asNumber } from '../processing/summing';
import { OpenAlarms, pairOf, type Watched } from './open-alarms';
import { AlarmRuleEntity } from './alarm-rule.entity';
import { newRuleState, observe, type RuleState } from './threshold';

/** A reading that took longer than this to arrive is backlog. */
const FRESH_FOR_MS = 10 * 60_000;

/** Reads a key's values as they are shown, which is how rules state them. */
export function readerOf(device: DeviceEntity, key: string): (sent: ReadingValue | undefined) => number | undefined {
  const setting = settingOf(device.keySettings, key);
  return (sent) => (sent === undefined ? undefined : asNumber(scaled(sent, setting)));
}

export function firstRuleState({ rule: { guard }, device }: Watched, latest: LatestValues): RuleState {
  return newRuleState(guard, guard ? readerOf(device, guard.key)(latest.get(device.id)?.get(guard.key)) : undefined);
}

/** Raises and clears alarms by what devices have sent. Resolves to whether any alarm changed. */
export async function checkAlarmRules(
  work: UnitOfWork,
  newReadings: Map<string, NewReadings>,
  before: LatestValues,
): Promise<boolean> {
  const ids = [...newReadings.keys()];
  const rules = await work.db
    .createQueryBuilder(AlarmRuleEntity, 'rule')
    .where('rule.active AND (rule.device_id IS NULL OR rule.device_id = ANY(:ids))', { ids })
    .getMany();
  if (rules.length === 0) return false;

  const devices = await select(work.db, DeviceEntity, { id: Any(ids), active: true })
    .orderBy('record.id')
    .getMany();
  const board = await OpenAlarms.load(work, devices);
  const watches = await readWatches(work, ids);
  const moved: { rule_id: string; device_id: string; watch: RuleState }[] = [];

  for (const device of devices) {
    const { samples, lastMessageAt } = newReadings.get(device.id) as NewReadings;
    for (const rule of rules.filter(({ deviceId }) => (deviceId ?? device.id) === device.id)) {
      const watched = { rule, device };
      if (rule.condition.kind === 'silence') {
        board.clear(watched, lastMessageAt);
        continue;
      }
      const ruleState = watches.get(pairOf(watched)) ?? firstRuleState(watched, before);
      follow(board, watched, rule.condition, ruleState, samples);
      if (ruleState.valueAt + ruleState.guardAt > 0)
        moved.push({ rule_id: rule.id, device_id: device.id, watch: ruleState });
    }
  }

  await work.db.query(
    `INSERT INTO alarm_watches SELECT * FROM json_populate_recordset(NULL::alarm_watches, $1)
     ON CONFLICT (rule_id, device_id) DO UPDATE SET watch = excluded.watch`,
    [JSON.stringify(moved)],
  );
  return board.save();
}

function follow(
  board: OpenAlarms,
  watched: Watched,
  threshold: Threshold,
  ruleState: RuleState,
  samples: ArrivedSample[],
): void {
  const { rule, device } = watched;
  const { guard } = rule;
  const { label, unit } = settingOf(device.keySettings, threshold.key);
  const [readValue, readGuard] = [readerOf(device, threshold.key), readerOf(device, guard?.key ?? '')];

  for (const { at, values, receivedAt } of samples) {
    const value = readValue(values[threshold.key]);
    const guardValue = guard ? readGuard(values[guard.key]) : undefined;
    if (value === undefined && guardValue === undefined) continue;

    const verdict = observe(ruleState, threshold, guard, { at, value, guardValue });
    if (verdict === 'clear') board.clear(watched, at);
    if (verdict === 'in-alarm') {
      board.raise(watched, at, { measured: { label, value, unit }, fromBacklog: receivedAt - at > FRESH_FOR_MS });
    }
  }
}

async function readWatches({ db }: UnitOfWork, deviceIds: readonly string[]): Promise<Map<string, RuleState>> {
  const rows = await db.query<{ pair: string; watch: RuleState }[]>(
    `SELECT rule_id || ' ' || device_id AS pair, watch FROM alarm_watches WHERE device_id = ANY($1)`,
    [deviceIds],
  );
  return new Map(rows.map(({ pair, watch }) => [pair, watch]));
}
