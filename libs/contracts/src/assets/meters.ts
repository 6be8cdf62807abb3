import { z } from 'zod';
import { LogDials } from '../jobs/log-dials';
import type { Feed } from '../platform/events';
import {
  atVersion,
  byId,
  code,
  computed,
  figure,
  flag,
  id,
  instant,
  moment,
  name,
  note,
  Person,
  plainDate,
  reason,
  recordFields,
  text,
} from '../platform/fields';
import { dayOrTime, type ImportColumn, importKind, importOptions } from '../platform/imports';
import { listFields, pageOf } from '../platform/lists';
import { command, query } from '../platform/operation';
import { ofAnAsset } from './asset';

export const MAX_FED_READINGS = 500;

export const Meter = z.object({
  ...recordFields,
  ...ofAnAsset,
  name: z.string(),
  unit: z.string(),
  active: z.boolean(),
  countsHours: z.boolean().describe('Its unit is hours, so it cannot gain more than the time that has passed'),
  digits: z.int().nullable(),
  dial: computed.nullable().describe('What the dial last showed. Null until it is read, and for one that follows'),
  lifetime: computed.describe('The total through rollovers, replacements and moves. Schedules count on it'),
  readAt: instant.nullable(),
  dailyRate: computed.nullable().describe('The mean of the 30 days before the last reading'),
  follows: z.boolean().describe("It gains what a meter of its asset's parent gains"),
  followsMeterId: id.nullable().describe('Null also while its asset is fitted to nothing that has such a meter'),
  followsMeterName: z.string().nullable(),
  deviceId: id.nullable(),
  key: z.string().nullable(),
  heldCount: z.int().describe("A device's readings that wait for review"),
});
export type Meter = z.infer<typeof Meter>;

export const MeterReading = z.object({
  id,
  meterId: id,
  at: instant,
  value: computed.describe('What the dial showed. After a replacement, the new dial'),
  finalValue: computed.nullable().describe('Set for a replacement: where the old dial ended'),
  lifetime: computed.nullable().describe('Null unless it is accepted'),
  status: z.enum(['accepted', 'held', 'discarded']),
  source: z.enum(['person', 'device', 'move']),
  by: Person.nullable(),
  note: z.string().nullable().describe('For a held reading, why it is held'),
  actions: z.array(z.string()),
});
export type MeterReading = z.infer<typeof MeterReading>;

const digits = z.int('Give a whole number').min(3, 'From 3 to 12').max(12, 'From 3 to 12');

export const MeterDraft = z.object({
  assetId: id,
  name,
  unit: text(20).min(1, 'Required').describe('Such as h, km or starts'),
  digits: digits.nullish().describe('Before the decimal point, so that a rollover is recognised'),
  followsMeterId: id.nullish().describe("A meter of the asset's parent, in the same unit"),
  usedBefore: figure
    .nullish()
    .describe("What it had run before this dial. For one that follows, its total now, or else the parent's"),
  deviceId: id.nullish(),
  key: text(200).min(1, 'Required').nullish().describe("The device's key whose values are this meter's readings"),
});
export type MeterDraft = z.infer<typeof MeterDraft>;

export const meterFeed = {
  source: 'assets',
  recordTypes: ['meter'],
  state: Meter.pick({ id: true, version: true, assetId: true, deviceId: true, key: true, active: true }),
} satisfies Feed;

const columns: ImportColumn[] = [
  { header: 'Asset', field: 'assetCode', aliases: ['asset code'], hint: "The asset's code" },
  { header: 'Name', field: 'name', aliases: ['meter'], hint: 'A name that the asset has already updates that meter' },
  { header: 'Unit', field: 'unit', hint: 'Such as h, km or starts' },
  { header: 'Digits', field: 'digits', type: 'number', hint: 'How many the dial has before its decimal point' },
  { header: 'Follows', field: 'followsMeterName', hint: "For a new meter, the name of the parent's that it follows" },
  { header: 'Reading', field: 'dial', type: 'number', aliases: ['dial'], hint: 'What the dial shows' },
];

const reading = { access: 'asset.read', shows: ['Meter', 'Asset'] } as const;
const changing = { access: 'asset.write', output: Meter, touches: ['Meter'] } as const;
const ofAReading = z.object({ id, readingId: id });

export const meters = {
  list: query({
    ...reading,
    summary: 'List meters',
    path: '/meters',
    subject: 'assets.meter.list',
    input: z.object({
      ...listFields(['asset', 'name'], 'asset'),
      assetId: id.optional(),
      withinId: id.optional().describe('Of that asset and all that is under it'),
      servingId: id.optional().describe("Those that this asset's schedules can count on: its own and its ancestors'"),
      deviceId: id.optional(),
      active: flag.optional(),
      held: flag.optional().describe('With readings that wait for review'),
    }),
    output: pageOf(Meter),
    sheet: { name: 'meters', columns: [...columns, { header: 'Lifetime', field: 'lifetime', type: 'number' }] },
  }),
  get: query({
    ...reading,
    summary: 'Get one meter',
    path: '/meters/:id',
    subject: 'assets.meter.get',
    input: byId,
    output: Meter,
  }),
  create: command({
    ...changing,
    summary: 'Add a meter to an asset',
    path: '/meters',
    subject: 'assets.meter.create',
    input: MeterDraft,
    creates: true,
  }),
  update: command({
    ...changing,
    summary: 'Change the fields sent of one meter',
    method: 'PATCH',
    path: '/meters/:id',
    subject: 'assets.meter.update',
    input: MeterDraft.omit({ assetId: true, usedBefore: true })
      .extend({ active: z.boolean() })
      .partial()
      .extend(atVersion.shape),
  }),
  readings: query({
    ...reading,
    summary: "List a meter's readings",
    path: '/meters/:id/readings',
    subject: 'assets.meter.readings',
    input: byId.extend({ ...listFields(['at'], '-at'), status: MeterReading.shape.status.optional() }),
    output: pageOf(MeterReading),
  }),
  read: command({
    ...changing,
    summary: 'Record what the dial shows, now or at an earlier time',
    path: '/meters/:id/readings',
    subject: 'assets.meter.read',
    offline: true,
    access: 'meter-reading.post',
    input: byId.extend({ value: figure, at: moment.nullish(), note: note.nullish() }),
    output: MeterReading,
    creates: true,
  }),
  replace: command({
    ...changing,
    summary: 'Record that the dial was replaced or reset. The lifetime total runs on',
    path: '/meters/:id/replace',
    subject: 'assets.meter.replace',
    access: 'meter-reading.post',
    input: byId.extend({
      finalValue: figure.nullish().describe('Where the old dial ended. Its last reading when left out'),
      value: figure.nullish().describe('What the new dial showed when fitted. Zero when left out'),
      at: moment.nullish(),
      note: note.nullish(),
    }),
  }),
  correct: command({
    ...changing,
    summary: 'Correct a reading. The right figure must fit its neighbours too',
    path: '/meters/:id/readings/:readingId/correct',
    subject: 'assets.meter.correct',
    input: ofAReading.extend({ value: figure, finalValue: figure.nullish(), reason }),
  }),
  discard: command({
    ...changing,
    summary: 'Strike out a reading, whether accepted or held',
    path: '/meters/:id/readings/:readingId/discard',
    subject: 'assets.meter.discard',
    input: ofAReading.extend({ reason: note.nullish() }),
  }),
  acceptAsReset: command({
    ...changing,
    summary: 'Take a held reading as the start of a new count, and judge the held ones after it again',
    path: '/meters/:id/readings/:readingId/accept-as-reset',
    subject: 'assets.meter.accept-as-reset',
    input: ofAReading,
  }),
  discardHeld: command({
    ...changing,
    summary: 'Strike out every held reading of a meter',
    path: '/meters/:id/discard-held',
    subject: 'assets.meter.discard-held',
    input: byId,
  }),
  tryDials: command({
    summary: "Say which of a log's dials their meters would not take, and keep nothing",
    subject: 'assets.meter.try-dials',
    access: 'internal',
    input: LogDials,
    output: z.array(z.object({ meterId: id, code: z.string(), detail: z.string() })),
    touches: [],
  }),
  feed: command({
    summary: "Take a device's values. One that can't be right is held for review, and one seen before is passed over",
    subject: 'assets.meter.feed',
    access: 'internal',
    input: z.object({
      meterId: id,
      readings: z.array(z.object({ at: moment, value: computed })).max(MAX_FED_READINGS),
    }),
    output: z.object({ accepted: z.int(), held: z.int() }),
    touches: ['Meter'],
  }),
};

export const meterImport = importKind({
  name: 'meters',
  service: 'assets',
  access: 'asset.write',
  touches: ['Meter'],
  columns: [
    ...columns,
    { header: 'Read on', field: 'readOn', type: 'date', hint: 'The day of that reading. Now if empty' },
  ],
  row: MeterDraft.pick({ name: true, unit: true }).extend({
    assetCode: code,
    digits: z.coerce.number<string>().pipe(digits).nullish(),
    followsMeterName: name.optional(),
    dial: figure.optional(),
    readOn: plainDate.optional(),
  }),
  options: importOptions,
});

export const meterReadingImport = importKind({
  name: 'meter-readings',
  service: 'assets',
  access: 'meter-reading.post',
  exportedWith: 'asset.read',
  touches: ['Meter'],
  columns: [
    { header: 'Asset', field: 'assetCode', hint: "The asset's code" },
    { header: 'Meter', field: 'meterName', hint: 'The name of one of its meters' },
    {
      header: 'Read at',
      field: 'at',
      aliases: ['date', 'read on', 'timestamp'],
      type: 'date',
      withTime: true,
      hint: "A day, or a day and a time in the company's zone. A day alone counts from its noon",
    },
    { header: 'Reading', field: 'value', aliases: ['dial'], type: 'number', hint: 'What the dial showed' },
    { header: 'Note', field: 'note', aliases: ['notes'], hint: 'Anything else' },
  ],
  row: z.object({
    assetCode: code,
    meterName: name,
    at: dayOrTime,
    value: figure,
    note: note.optional(),
  }),
  options: importOptions,
});
