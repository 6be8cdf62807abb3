import { z } from 'zod';
import {
  atVersion,
  byId,
  code,
  computed,
  email,
  figure,
  flag,
  id,
  name,
  note,
  oneOf,
  plainDate,
  quantity,
  recordFields,
} from '../platform/fields';
import { type ImportColumn, importKind, importOptions } from '../platform/imports';
import { listFields, pageOf } from '../platform/lists';
import { command, query } from '../platform/operation';
import { ofAnAsset } from './asset';
import { checklistOf, ChecklistStep, JobPlan, JobPlanDraft, PlannedPart, Priority } from './job-plan';
import { WorkKind, WorkOrder } from './work-order';

export const MAX_FORECAST_SCHEDULES = 5000;
export const MAX_FORECAST_ROWS = 300;

export const ScheduleMode = z.enum(['fixed', 'floating'], 'Choose fixed or floating');
export type ScheduleMode = z.infer<typeof ScheduleMode>;

const wholeNumber = z.int('Give a whole number');
const count = wholeNumber.min(1, 'At least 1').max(999, 'At most 999');
const leadDays = wholeNumber.min(0, 'At least 0').max(365, 'At most 365');

export const Every = z.object({ count, unit: z.enum(['day', 'week', 'month', 'year']) });
export type Every = z.infer<typeof Every>;

const ScheduledKind = WorkKind.exclude(['corrective']);

export const PmScheduleRow = JobPlan.extend({
  ...recordFields,
  ...ofAnAsset,
  kind: ScheduledKind,
  active: z.boolean(),
  mode: ScheduleMode,
  every: Every.nullable(),
  everyCount: z.int().nullable(),
  everyUnit: Every.shape.unit.nullable(),
  startOn: plainDate.nullable(),
  leadDays: z.int(),
  meterId: id.nullable(),
  meterName: z.string().nullable(),
  meterUnit: z.string().nullable(),
  meterLifetime: computed.nullable(),
  meterInterval: computed.nullable(),
  leadReading: computed,
  standsAlone: z.boolean(),
  lastDoneOn: plainDate.nullable(),
  lastDoneReading: computed.nullable(),
  anchorOn: plainDate.nullable().describe('Each due date is a whole number of periods from this one'),
  nextDueOn: plainDate.nullable(),
  nextDueReading: computed.nullable().describe('As a lifetime total'),
  forecastOn: plainDate.nullable().describe('The earlier of nextDueOn and the day when the meter should get there'),
  state: z.enum(['planned', 'due', 'overdue', 'deferred', 'ended']),
  workOrderId: id.nullable().describe('Its one open work order'),
  workOrderNumber: z.string().nullable(),
});
export type PmScheduleRow = z.infer<typeof PmScheduleRow>;

export const PmSchedule = PmScheduleRow.extend({ checklist: z.array(ChecklistStep), parts: z.array(PlannedPart) });
export type PmSchedule = z.infer<typeof PmSchedule>;

export const PmScheduleDraft = JobPlanDraft.extend({
  assetId: id,
  kind: ScheduledKind.optional(),
  mode: ScheduleMode.describe('Fixed counts from the first due point, and floating from each completion'),
  every: Every.nullish(),
  startOn: plainDate.nullish().describe('The first due date. One interval after lastDoneOn, or today, when left out'),
  leadDays: leadDays.nullish().describe('How early its work order is raised'),
  meterId: id.nullish().describe('A meter of the asset, or of one that it is part of'),
  meterInterval: quantity.nullish(),
  leadReading: figure.nullish().describe("The same in the meter's unit"),
  lastDoneOn: plainDate.nullish(),
  lastDoneReading: figure.nullish().describe("A lifetime total. The count starts at today's when left out"),
  standsAlone: z.boolean().optional().describe('It neither absorbs a smaller service nor is absorbed by a larger'),
  checklist: checklistOf(ChecklistStep).optional(),
});
export type PmScheduleDraft = z.infer<typeof PmScheduleDraft>;

const byMonth = z.array(z.int()).describe('One figure for each of the months');

export const MaintenanceForecast = z.object({
  months: z.array(z.object({ month: z.string().describe('YYYY-MM'), jobs: z.int(), hours: computed })),
  work: z.array(PmScheduleRow.pick({ id: true, title: true, assetId: true, assetName: true }).extend({ byMonth })),
  parts: z.array(PlannedPart.extend({ byMonth: z.array(computed) })),
  unforecast: z.int().describe('Schedules by meter alone whose meter has no daily rate yet'),
  partial: z.boolean().describe('There is more than one answer holds. Ask for one asset at a time'),
});
export type MaintenanceForecast = z.infer<typeof MaintenanceForecast>;

const columns: ImportColumn[] = [
  { header: 'Asset', field: 'assetCode', aliases: ['asset code'], hint: "The asset's code" },
  { header: 'Title', field: 'title', aliases: ['job'], hint: 'A title that the asset has already updates that one' },
  { header: 'Kind', field: 'kind', type: 'word', hint: 'Preventive or inspection' },
  { header: 'Mode', field: 'mode', type: 'word', hint: 'Fixed or floating' },
  { header: 'Every', field: 'everyCount', standsFor: 'every', type: 'number', hint: 'How many of the period' },
  { header: 'Period', field: 'everyUnit', type: 'word', hint: 'Days, weeks, months or years' },
  { header: 'Start on', field: 'startOn', type: 'date', hint: 'The first due date' },
  { header: 'Lead days', field: 'leadDays', type: 'number', hint: 'How early its work order is raised' },
  {
    header: 'Meter',
    field: 'meterName',
    standsFor: 'meterId',
    hint: 'The name of a meter of the asset, or of one that it is part of',
  },
  { header: 'Meter interval', field: 'meterInterval', type: 'number', hint: "In the meter's unit" },
  { header: 'Lead reading', field: 'leadReading', type: 'number', hint: "The lead in the meter's unit" },
  { header: 'Last done on', field: 'lastDoneOn', type: 'date', hint: 'The day that it was last done' },
  { header: 'Last done reading', field: 'lastDoneReading', type: 'number', hint: "The meter's lifetime total then" },
  { header: 'Priority', field: 'priority', type: 'word', hint: 'Low, normal, high or urgent' },
  { header: 'Estimated hours', field: 'estimatedHours', type: 'number', hint: 'Of labour' },
  { header: 'Description', field: 'description', hint: 'Instructions for the work' },
];

const showing = { access: 'asset.read', shows: ['PmSchedule', 'Meter', 'Asset'] } as const;
const changing = { access: 'pm-schedule.write', output: PmSchedule, touches: ['PmSchedule', 'WorkOrder'] } as const;
const ofAssets = { assetId: id.optional(), withinId: id.optional().describe('That asset and all that is under it') };

export const pmSchedules = {
  list: query({
    ...showing,
    summary: 'List maintenance schedules',
    path: '/pm-schedules',
    subject: 'assets.pm-schedule.list',
    input: z.object({
      ...listFields(['due', 'asset', 'title'], 'due'),
      ...ofAssets,
      meterId: id.optional(),
      active: flag.optional(),
      due: flag.optional().describe('With an open work order'),
    }),
    output: pageOf(PmScheduleRow),
    sheet: {
      name: 'pm-schedules',
      columns: [
        ...columns,
        { header: 'Next due on', field: 'nextDueOn', type: 'date' },
        { header: 'Next due reading', field: 'nextDueReading', type: 'number' },
        { header: 'Forecast', field: 'forecastOn', type: 'date' },
      ],
    },
  }),
  get: query({
    ...showing,
    summary: 'Get one maintenance schedule',
    path: '/pm-schedules/:id',
    subject: 'assets.pm-schedule.get',
    input: byId,
    output: PmSchedule,
  }),
  forecast: query({
    ...showing,
    summary: 'Forecast the work and the parts of this month and the eleven after it',
    path: '/maintenance-forecast',
    subject: 'assets.pm-schedule.forecast',
    input: z.object({ withinId: ofAssets.withinId }),
    output: MaintenanceForecast,
  }),
  create: command({
    ...changing,
    summary: 'Add a maintenance schedule, by calendar, by meter, or by whichever comes first',
    path: '/pm-schedules',
    subject: 'assets.pm-schedule.create',
    input: PmScheduleDraft,
    creates: true,
  }),
  update: command({
    ...changing,
    summary: 'Change the fields sent of one schedule',
    method: 'PATCH',
    path: '/pm-schedules/:id',
    subject: 'assets.pm-schedule.update',
    input: PmScheduleDraft.omit({ assetId: true }).partial().extend(atVersion.shape),
  }),
  copy: command({
    ...changing,
    summary: 'Give sister assets the same schedule, each counting from today on its own meter',
    path: '/pm-schedules/:id/copy',
    subject: 'assets.pm-schedule.copy',
    input: byId.extend({ assetIds: z.array(id).min(1, 'Choose at least one asset').max(100, 'At most 100 at once') }),
    output: z.object({ schedules: z.array(PmScheduleRow) }),
    creates: true,
  }),
  raise: command({
    ...changing,
    summary: 'Raise the next work order ahead of its time',
    path: '/pm-schedules/:id/raise',
    subject: 'assets.pm-schedule.raise',
    offline: true,
    access: 'work-order.write',
    input: atVersion,
    output: WorkOrder,
    creates: true,
  }),
  end: command({
    ...changing,
    summary: 'End a schedule. Its work order is cancelled unless it was started',
    path: '/pm-schedules/:id/end',
    subject: 'assets.pm-schedule.end',
    input: atVersion,
  }),
  resume: command({
    ...changing,
    summary: 'Take an ended schedule up again, where it left off',
    path: '/pm-schedules/:id/resume',
    subject: 'assets.pm-schedule.resume',
    input: atVersion,
  }),
};

export const pmScheduleImport = importKind({
  name: 'pm-schedules',
  undoable: true,
  title: 'Maintenance schedules',
  service: 'assets',
  access: 'pm-schedule.write',
  touches: changing.touches,
  columns: [
    ...columns,
    {
      header: 'Assignee',
      field: 'assigneeEmail',
      standsFor: 'assigneeId',
      hint: 'The e-mail address of who does the work',
    },
    { header: 'Checklist', field: 'steps', hint: 'The steps, with | between them' },
  ],
  row: PmScheduleDraft.pick({
    title: true,
    description: true,
    estimatedHours: true,
    startOn: true,
    meterInterval: true,
    leadReading: true,
    lastDoneOn: true,
    lastDoneReading: true,
  }).extend({
    assetCode: code,
    kind: oneOf(ScheduledKind).optional(),
    mode: oneOf(ScheduleMode).optional(),
    priority: oneOf(Priority).optional(),
    everyCount: z.coerce.number<string>().pipe(count).nullish(),
    everyUnit: z
      .string()
      .overwrite((typed) => typed.replace(/s$/i, ''))
      .pipe(oneOf(Every.shape.unit))
      .nullish(),
    leadDays: z.coerce.number<string>().pipe(leadDays).nullish(),
    meterName: name.nullish(),
    assigneeEmail: email.nullish(),
    steps: note.optional(),
  }),
  options: importOptions,
});

export const pmSchedulePartImport = importKind({
  name: 'pm-schedule-parts',
  title: 'Parts of schedules',
  service: 'assets',
  access: 'pm-schedule.write',
  exportedWith: 'asset.read',
  touches: changing.touches,
  columns: [
    { header: 'Asset', field: 'assetCode', hint: "The asset's code" },
    { header: 'Schedule', field: 'title', aliases: ['job'], hint: 'The title of one of its schedules' },
    { header: 'Item', field: 'itemCode', aliases: ['part'], hint: "The item's code. The schedule's other parts stay" },
    { header: 'Quantity', field: 'quantity', aliases: ['qty'], type: 'number', hint: "In the item's unit" },
    {
      header: 'Warehouse',
      field: 'warehouseCode',
      hint: 'The code of the one that all of its parts come from, unless the schedule has one',
    },
  ],
  row: z.object({ assetCode: code, title: name, itemCode: code, quantity, warehouseCode: code.optional() }),
  options: importOptions,
});
