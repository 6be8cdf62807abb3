import { z } from 'zod';
import { code, figure, name, note, oneOf, plainDate } from '../platform/fields';
import { type ImportColumn, importKind, importOptions } from '../platform/imports';
import { Priority } from './job-plan';
import { FailureCause, WorkKind } from './work-order';

const common = {
  service: 'assets',
  access: 'work-order.write',
  exportedWith: 'work-order.read',
  options: importOptions,
} as const;

function workColumns(numberHint: string): ImportColumn[] {
  return [
    { header: 'Number', field: 'number', aliases: ['work order', 'wo', 'job number'], hint: numberHint },
    { header: 'Asset', field: 'assetCode', aliases: ['equipment', 'component'], hint: 'The code of the asset' },
    { header: 'Title', field: 'title', aliases: ['job title', 'task'], hint: 'Such as Oil change' },
  ];
}

const workFields = {
  number: code,
  assetCode: code,
  title: name,
  kind: oneOf(WorkKind).optional(),
  description: note.nullish(),
  dueOn: plainDate.nullish(),
};

export const workHistoryImport = importKind({
  ...common,
  name: 'work-history',
  undoable: true,
  touches: ['WorkOrder', 'PmSchedule'],
  columns: [
    ...workColumns('Its number in the earlier system, which it keeps. A known one corrects that work'),
    {
      header: 'Completed on',
      field: 'completedOn',
      type: 'date',
      yearsAhead: 0,
      aliases: ['completed', 'done on', 'date done'],
      hint: 'The day on which it was finished',
    },
    {
      header: 'Kind',
      field: 'kind',
      type: 'word',
      hint: 'Preventive, inspection or corrective. When empty, a failure cause makes it corrective',
    },
    { header: 'Schedule', field: 'schedule', hint: "The asset's schedule that it was done for, if Title is not that" },
    { header: 'Due on', field: 'dueOn', type: 'date', hint: 'With it, the work counts as on time or late' },
    { header: 'Meter reading', field: 'reading', type: 'number', hint: "The total of its schedule's meter that day" },
    { header: 'Description', field: 'description', hint: 'What was asked for' },
    { header: 'Findings', field: 'findings', hint: 'What was found and done' },
    { header: 'Done by', field: 'doneBy', aliases: ['completed by'], hint: 'A name, which need not be a user' },
    {
      header: 'Hours',
      field: 'hours',
      type: 'number',
      inHours: true,
      aliases: ['labour hours', 'man hours'],
      hint: 'Of labour',
    },
    {
      header: 'Downtime',
      field: 'downtimeHours',
      type: 'number',
      inHours: true,
      aliases: ['downtime hours'],
      hint: 'In hours',
    },
    { header: 'Failure cause', field: 'failureCause', type: 'word', hint: 'Such as wear, corrosion or other' },
    { header: 'Cost', field: 'cost', type: 'number', hint: 'All that it cost, in the base currency. It is not posted' },
  ],
  row: z.object({
    ...workFields,
    completedOn: plainDate,
    schedule: name.nullish(),
    reading: figure.nullish(),
    findings: note.nullish(),
    doneBy: name.nullish(),
    hours: figure.nullish(),
    downtimeHours: figure.nullish(),
    failureCause: oneOf(FailureCause).nullish(),
    cost: figure.nullish(),
  }),
});

export const openWorkImport = importKind({
  ...common,
  name: 'open-work',
  undoable: true,
  touches: ['WorkOrder'],
  columns: [
    ...workColumns('Its number in the earlier system. It gets a new one, and is found by both'),
    {
      header: 'Kind',
      field: 'kind',
      type: 'word',
      hint: 'Preventive, corrective or inspection. Corrective when empty',
    },
    { header: 'Priority', field: 'priority', type: 'word', hint: 'Low, normal, high or urgent' },
    { header: 'Due on', field: 'dueOn', type: 'date', hint: 'For a defect, it follows from the priority when empty' },
    { header: 'Planned on', field: 'plannedOn', type: 'date', hint: 'The due date, or else today, when empty' },
    { header: 'Description', field: 'description', hint: 'What is to be done' },
  ],
  row: z.object({ ...workFields, priority: oneOf(Priority).optional(), plannedOn: plainDate.optional() }),
});
