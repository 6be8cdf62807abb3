import { z } from 'zod';
import { atVersion, byId, flag, id, instant, name, note, Person, recordFields, text } from '../platform/fields';
import { listFields, pageOf } from '../platform/lists';
import { command, query } from '../platform/operation';
import { measure, readingKey } from './measures';

const MAX_SECONDS = 31 * 24 * 3600;

export const Direction = z.enum(['above', 'below']);
export type Direction = z.infer<typeof Direction>;

export const Severity = z.enum(['warning', 'critical']);
export type Severity = z.infer<typeof Severity>;

const seconds = z.coerce.number<number | string>('Enter a number').int('Enter whole seconds').max(MAX_SECONDS);

export const Threshold = z
  .object({
    kind: z.literal('threshold'),
    key: readingKey,
    direction: Direction,
    raiseAt: measure,
    clearAt: measure.optional().describe('The same as raiseAt when left out'),
    holdSeconds: seconds.min(0).default(0),
  })
  .refine(
    ({ direction, raiseAt, clearAt = raiseAt }) =>
      direction === 'above' ? Number(clearAt) <= Number(raiseAt) : Number(clearAt) >= Number(raiseAt),
    { path: ['clearAt'], error: 'It must clear on the safe side of where it is raised' },
  );
export type Threshold = z.infer<typeof Threshold>;

export const Silence = z.object({ kind: z.literal('silence'), seconds: seconds.min(1, 'At least 1') });

export const AlarmCondition = z.discriminatedUnion('kind', [Threshold, Silence]);
export type AlarmCondition = z.infer<typeof AlarmCondition>;

export const Guard = z.object({ key: readingKey, direction: Direction, value: measure });
export type Guard = z.infer<typeof Guard>;

const RuleDraft = z.object({
  name,
  deviceId: id.nullish().describe('Every device, when left out'),
  condition: AlarmCondition,
  guard: Guard.nullish().describe('The rule holds only while the last value of this key is so'),
  severity: Severity.optional(),
  notifyRoles: z.array(text(60)).max(50).optional().describe('With none, all who may acknowledge the alarm are told'),
  active: z.boolean().optional(),
});

export const AlarmRule = z.object({
  ...recordFields,
  name: z.string(),
  deviceId: id.nullable(),
  deviceName: z.string().nullable(),
  condition: AlarmCondition,
  guard: Guard.nullable(),
  inWords: z.string(),
  severity: Severity,
  notifyRoles: z.array(z.string()),
  active: z.boolean(),
});
export type AlarmRule = z.infer<typeof AlarmRule>;

const ruleWriting = { access: 'alarm-rule.write', output: AlarmRule, touches: ['Alarm'] } as const;
const reading = { access: 'telemetry.read', shows: ['Alarm', 'Device'] } as const;

export const alarmRules = {
  list: query({
    ...reading,
    summary: 'List alarm rules',
    path: '/alarm-rules',
    subject: 'telemetry.alarm-rule.list',
    input: z.object({
      ...listFields(['name'], 'name'),
      active: flag.optional(),
      deviceId: id.optional().describe('The rules that watch this device'),
    }),
    output: pageOf(AlarmRule),
  }),
  get: query({
    ...reading,
    summary: 'Get one alarm rule',
    path: '/alarm-rules/:id',
    subject: 'telemetry.alarm-rule.get',
    input: byId,
    output: AlarmRule,
  }),
  create: command({
    ...ruleWriting,
    summary: 'Add an alarm rule',
    path: '/alarm-rules',
    subject: 'telemetry.alarm-rule.create',
    input: RuleDraft,
    creates: true,
  }),
  update: command({
    ...ruleWriting,
    summary: 'Change the fields sent of one alarm rule. Changing what it watches closes its open alarms',
    method: 'PATCH',
    path: '/alarm-rules/:id',
    subject: 'telemetry.alarm-rule.update',
    input: atVersion.extend(RuleDraft.partial().shape),
  }),
};

export const AlarmStatus = z.enum(['raised', 'acknowledged', 'shelved', 'cleared']);
export type AlarmStatus = z.infer<typeof AlarmStatus>;

export const Alarm = z.object({
  ...recordFields,
  status: AlarmStatus,
  title: z.string(),
  detail: z.string().describe('What was measured, and the rule as it stood'),
  severity: Severity,
  ruleId: id,
  key: z.string().nullable().describe('Null for silence'),
  deviceId: id,
  deviceName: z.string(),
  assetId: id.nullable(),
  assetName: z.string().nullable(),
  raisedAt: instant.describe('By measured time, as is clearedAt'),
  clearedAt: instant.nullable(),
  fromBacklog: z.boolean().describe('It is known only from readings that arrived late, so nobody was told'),
  acknowledgedBy: Person.nullable(),
  shelvedUntil: instant.nullable(),
  comment: z.string().nullable(),
  workOrderId: id.nullable(),
  workOrderNumber: z.string().nullable(),
});
export type Alarm = z.infer<typeof Alarm>;

const handling = { access: 'alarm.handle', output: Alarm, touches: ['Alarm'] } as const;

export const alarms = {
  list: query({
    ...reading,
    summary: 'List alarms',
    path: '/alarms',
    subject: 'telemetry.alarm.list',
    input: z.object({
      ...listFields(['raisedAt'], '-raisedAt'),
      status: AlarmStatus.optional(),
      open: flag.optional().describe('Those that have not cleared'),
      severity: Severity.optional(),
      ruleId: id.optional(),
      deviceId: id.optional(),
      assetId: id.optional(),
    }),
    output: pageOf(Alarm),
    sheet: {
      name: 'alarms',
      columns: [
        { header: 'Raised (UTC)', field: 'raisedAt' },
        { header: 'Cleared (UTC)', field: 'clearedAt' },
        { header: 'Alarm', field: 'title' },
        { header: 'Severity', field: 'severity', type: 'word' },
        { header: 'Status', field: 'status', type: 'word' },
        { header: 'Asset', field: 'assetName' },
        { header: 'Device', field: 'deviceName' },
        { header: 'Detail', field: 'detail' },
        { header: 'Work order', field: 'workOrderNumber' },
      ],
    },
  }),
  get: query({
    ...reading,
    summary: 'Get one alarm',
    path: '/alarms/:id',
    subject: 'telemetry.alarm.get',
    input: byId,
    output: Alarm,
  }),
  acknowledge: command({
    ...handling,
    summary: 'Say that an open alarm has been seen',
    path: '/alarms/:id/acknowledge',
    subject: 'telemetry.alarm.acknowledge',
    input: atVersion.extend({ comment: note.optional() }),
  }),
  shelve: command({
    ...handling,
    summary: 'Put an alarm aside for some hours, in which its rule tells nobody about this device',
    path: '/alarms/:id/shelve',
    subject: 'telemetry.alarm.shelve',
    input: atVersion.extend({
      hours: z.coerce.number<number | string>('Enter a number of hours').positive().max(720, 'At most 720'),
      comment: note.optional(),
    }),
  }),
  unshelve: command({
    ...handling,
    summary: 'Bring a shelved alarm back',
    path: '/alarms/:id/unshelve',
    subject: 'telemetry.alarm.unshelve',
    input: atVersion,
  }),
  raiseWorkOrder: command({
    ...handling,
    summary: 'Raise a corrective work order for an alarm',
    path: '/alarms/:id/raise-work-order',
    subject: 'telemetry.alarm.raise-work-order',
    input: atVersion.extend({ assetId: id.optional().describe('Where the device was mounted, when left out') }),
  }),
};
