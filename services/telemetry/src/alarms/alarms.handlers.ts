import {
  type Alarm,
  alarmCauseInWords,
  alarms,
  type AlarmStatus,
  type Caller,
  holds,
  type Input,
  type Page,
  type WorkOrderReference,
  workOrders,
} from '@fairlead/contracts';
import {
  assertVersion,
  type Call,
  clock,
  conflict,
  filter,
  Handles,
  Lifecycle,
  paginate,
  personOf,
  refused,
  search,
  type UnitOfWork,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { AlarmEntity } from './alarm.entity';
import { lockAlarms } from './closing';

type Alarms = typeof alarms;
type Verb = 'acknowledge' | 'shelve' | 'unshelve';

const lifecycle = new Lifecycle<AlarmStatus, Verb>({
  acknowledge: { from: ['raised'], needs: 'alarm.handle', done: 'acknowledged' },
  shelve: { from: ['raised', 'acknowledged'], needs: 'alarm.handle', done: 'shelved' },
  unshelve: { from: ['shelved'], needs: 'alarm.handle', done: 'brought back' },
});

function showAlarm(alarm: AlarmEntity, caller: Caller): Alarm {
  const actions: string[] = lifecycle.actionsFor({ number: alarm.label, status: alarm.status }, caller);
  if (!alarm.workOrderId && holds(caller, 'alarm.handle')) actions.push('raise-work-order');
  return { ...alarm, detail: alarmCauseInWords(alarm.detail), actions };
}

async function lockFor(verb: Verb, work: UnitOfWork, input: Input<Alarms['unshelve']>): Promise<AlarmEntity> {
  await lockAlarms(work);
  const alarm = await work.lock(AlarmEntity, input);
  lifecycle.assertCan(verb, { number: alarm.label, status: alarm.status });
  return alarm;
}

/** Assets gives the same order however often it is asked for one alarm, so a failure after this raises no second. */
async function askForWorkOrder(input: Input<Alarms['raiseWorkOrder']>, call: Call): Promise<WorkOrderReference> {
  const alarm = await call.get(AlarmEntity, input.id);
  if (alarm.workOrderNumber)
    throw conflict('wrong-state', `${alarm.workOrderNumber} was raised for this alarm already.`);
  assertVersion(alarm, input.version);
  const assetId = input.assetId ?? alarm.assetId;
  if (!assetId) throw refused('asset-required', `${alarm.deviceName} was on no asset. Choose one.`, 'assetId');

  return call.ask(workOrders.raiseFor, {
    sourceId: alarm.id,
    assetId,
    title: alarm.title,
    description: `An alarm from ${alarm.deviceName}. ${alarmCauseInWords(alarm.detail)}`,
    priority: alarm.severity === 'critical' ? 'urgent' : 'high',
  });
}

@Controller()
export class AlarmHandlers {
  @Handles(alarms.list)
  list(input: Input<Alarms['list']>, call: Call): Promise<Page<Alarm>> {
    const query = call.db.createQueryBuilder(AlarmEntity, 'alarm');
    withinReach(query, call.caller, 'alarm');
    search(query, input.q, ['alarm.title', 'alarm.device_name', 'alarm.asset_name']);
    if (input.open !== undefined) query.andWhere(`alarm.cleared_at IS ${input.open ? 'NULL' : 'NOT NULL'}`);
    filter(query, {
      'alarm.status = :value': input.status,
      'alarm.severity = :value': input.severity,
      'alarm.rule_id = :value': input.ruleId,
      'alarm.device_id = :value': input.deviceId,
      'alarm.asset_id = :value': input.assetId,
    });
    return paginate(call, query, input, {
      sorts: { raisedAt: 'alarm.raised_at' },
      toRow: (alarm) => showAlarm(alarm, call.caller),
    });
  }

  @Handles(alarms.get)
  async get({ id }: Input<Alarms['get']>, call: Call): Promise<Alarm> {
    return showAlarm(await call.get(AlarmEntity, id), call.caller);
  }

  @Handles(alarms.acknowledge)
  async acknowledge(input: Input<Alarms['acknowledge']>, work: UnitOfWork): Promise<Alarm> {
    const alarm = await lockFor('acknowledge', work, input);
    alarm.change({ acknowledgedBy: personOf(work.caller), comment: input.comment ?? alarm.comment });
    return showAlarm(await work.save(alarm, 'acknowledged'), work.caller);
  }

  @Handles(alarms.shelve)
  async shelve(input: Input<Alarms['shelve']>, work: UnitOfWork): Promise<Alarm> {
    const alarm = await lockFor('shelve', work, input);
    const shelvedUntil = clock.now().plus({ seconds: Math.ceil(input.hours * 3600) });
    alarm.change({ shelvedUntil: shelvedUntil.toISO(), comment: input.comment ?? alarm.comment });
    return showAlarm(await work.save(alarm, 'shelved'), work.caller);
  }

  /** The alarms that cleared while it was shelved would hand the shelf on to the next one. */
  @Handles(alarms.unshelve)
  async unshelve(input: Input<Alarms['unshelve']>, work: UnitOfWork): Promise<Alarm> {
    const { id, ruleId, deviceId } = await lockFor('unshelve', work, input);
    const shelved = await work.lockAll(
      AlarmEntity,
      'record.rule_id = :ruleId AND record.device_id = :deviceId AND (record.shelved_until > :now OR record.id = :id)',
      { id, ruleId, deviceId, now: clock.instant() },
    );
    await work.saveAll(
      shelved.map((alarm) => alarm.change({ shelvedUntil: null })),
      'unshelved',
    );
    return showAlarm(await work.get(AlarmEntity, id), work.caller);
  }

  @Handles(alarms.raiseWorkOrder, askForWorkOrder)
  async raiseWorkOrder(
    { id }: Input<Alarms['raiseWorkOrder']>,
    work: UnitOfWork,
    order: WorkOrderReference,
  ): Promise<Alarm> {
    const alarm = await work.lock(AlarmEntity, { id });
    const acknowledgedBy = alarm.acknowledgedBy ?? personOf(work.caller);
    alarm.change({ workOrderId: order.id, workOrderNumber: order.number, acknowledgedBy });
    return showAlarm(await work.save(alarm, 'sent-to-maintenance'), work.caller);
  }
}
