import { z } from 'zod';
import { code } from '../platform/fields';
import { importKind, importOptions } from '../platform/imports';
import { ModelJobDraft } from './model-jobs';
import { pmScheduleImport, pmSchedulePartImport } from './pm-schedules';

const ofModels = {
  service: 'assets',
  access: 'pm-schedule.write',
  exportedWith: 'asset.read',
  touches: ['Model'],
  options: importOptions,
} as const;

const model = { header: 'Model', field: 'modelCode', hint: "An equipment model's code" };
const AS_OF_A_SCHEDULE = [
  'kind',
  'mode',
  'everyCount',
  'everyUnit',
  'meterInterval',
  'estimatedHours',
  'description',
  'steps',
];

export const modelJobImport = importKind({
  ...ofModels,
  name: 'model-jobs',
  title: 'Standard jobs of models',
  columns: [
    model,
    { header: 'Title', field: 'title', aliases: ['job'], hint: 'A title that the model has already updates that one' },
    ...pmScheduleImport.columns.filter(({ field }) => AS_OF_A_SCHEDULE.includes(field)),
    { header: 'Meter unit', field: 'meterUnit', hint: 'Of the meter interval. Hours when empty' },
  ],
  row: pmScheduleImport.row
    .pick({
      ...{ title: true, kind: true, mode: true, everyCount: true, everyUnit: true },
      ...{ meterInterval: true, estimatedHours: true, description: true, steps: true },
    } as const)
    .extend({ modelCode: code, meterUnit: ModelJobDraft.shape.meterUnit }),
});

export const modelJobPartImport = importKind({
  ...ofModels,
  name: 'model-job-parts',
  title: 'Parts of standard jobs',
  columns: [
    model,
    { header: 'Job', field: 'title', hint: "The title of one of the model's jobs" },
    { header: 'Item', field: 'itemCode', aliases: ['item code'], hint: "The item's code" },
    { header: 'Quantity', field: 'quantity', type: 'number', hint: 'What the job takes each time' },
  ],
  row: z.object({
    modelCode: code,
    title: ModelJobDraft.shape.title,
    itemCode: code,
    quantity: pmSchedulePartImport.row.shape.quantity,
  }),
});
