import { isDeepStrictEqual } from 'node:util';
import {
  type AlarmRule,
  alarmRules,
  type Caller,
  holds,
  type Input,
  isLimited,
  type Page,
  ruleInWords,
} from '@fairlead/contracts';
import {
  assign,
  type Call,
  filter,
  forbidden,
  Handles,
  paginate,
  search,
  type UnitOfWork,
  withinSharedReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { deviceInReach } from '../devices/setting-up';
import { AlarmRuleEntity } from './alarm-rule.entity';
import { closeAlarmsOf, lockAlarms } from './closing';

type Changes = Omit<Input<typeof alarmRules.update>, 'id' | 'version'>;

/** Null for a rule that watches every device. */
const ofItsDevice = (column: string): string => `(SELECT ARRAY[${column}] FROM devices WHERE id = rule.device_id)`;

function isOwn(rule: AlarmRuleEntity, caller: Caller): boolean {
  return rule.deviceId !== null || !isLimited(caller);
}

function assertOwn(rule: AlarmRuleEntity, caller: Caller): void {
  if (isOwn(rule, caller)) return;
  const detail = "A rule for every device is the whole company's. You can make rules for your own devices.";
  throw forbidden('other-division', detail, 'deviceId');
}

function showRule(rule: AlarmRuleEntity, caller: Caller): AlarmRule {
  const actions = holds(caller, 'alarm-rule.write') && isOwn(rule, caller) ? ['edit'] : [];
  return { ...rule, inWords: ruleInWords(rule), actions };
}

async function apply(work: UnitOfWork, rule: AlarmRuleEntity, changes: Changes): Promise<void> {
  const { name, deviceId, condition, guard, severity, notifyRoles, active } = changes;
  assign(rule, { name, deviceId, condition, guard, severity, notifyRoles, active });
  assertOwn(rule, work.caller);

  const device = rule.deviceId ? await deviceInReach(work, rule.deviceId, 'deviceId') : null;
  const { name: deviceName = null, divisionId = null, vesselAssetId = null } = device ?? {};
  assign(rule, { deviceName, divisionId, vesselAssetId });
}

function whatItWatches({ deviceId, condition, guard, active }: AlarmRuleEntity): unknown[] {
  return [deviceId, condition, guard, active];
}

@Controller()
export class AlarmRuleHandlers {
  @Handles(alarmRules.list)
  list(input: Input<typeof alarmRules.list>, call: Call): Promise<Page<AlarmRule>> {
    const { caller } = call;
    const query = call.db.createQueryBuilder(AlarmRuleEntity, 'rule');
    withinSharedReach(query, caller, ofItsDevice('division_id'), ofItsDevice('vessel_asset_id'));
    search(query, input.q, ['rule.name']);
    filter(query, {
      'rule.active = :value': input.active,
      'rule.device_id IS NULL OR rule.device_id = :value': input.deviceId,
    });
    return paginate(call, query, input, { sorts: { name: 'rule.name' }, toRow: (rule) => showRule(rule, caller) });
  }

  @Handles(alarmRules.get)
  async get({ id }: Input<typeof alarmRules.get>, call: Call): Promise<AlarmRule> {
    return showRule(await call.get(AlarmRuleEntity, id), call.caller);
  }

  @Handles(alarmRules.create)
  async create(draft: Input<typeof alarmRules.create>, work: UnitOfWork): Promise<AlarmRule> {
    const rule = new AlarmRuleEntity();
    await apply(work, rule, draft);
    return showRule(await work.save(rule), work.caller);
  }

  @Handles(alarmRules.update)
  async update(input: Input<typeof alarmRules.update>, work: UnitOfWork): Promise<AlarmRule> {
    await lockAlarms(work);
    const rule = await work.lock(AlarmRuleEntity, input);
    assertOwn(rule, work.caller);

    const before = whatItWatches(rule);
    await apply(work, rule, input);
    if (!isDeepStrictEqual(before, whatItWatches(rule))) await closeAlarmsOf(work, { ruleId: rule.id });
    return showRule(await work.save(rule), work.caller);
  }
}
