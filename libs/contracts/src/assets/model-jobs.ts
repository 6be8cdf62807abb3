import { z } from 'zod';
import { atVersion, byId, id, nothing, recordFields, removal, text } from '../platform/fields';
import { listFields, pageOf } from '../platform/lists';
import { command, query } from '../platform/operation';
import { PmSchedule, PmScheduleDraft, ScheduleMode } from './pm-schedules';

export const MAX_ASSETS_OFFERED = 500;

export const ModelJob = PmSchedule.pick({
  ...{ title: true, description: true, kind: true, mode: true, every: true, meterUnit: true, meterInterval: true },
  ...{ estimatedHours: true, checklist: true, parts: true },
} as const).extend({ ...recordFields, modelId: id, modelName: z.string() });
export type ModelJob = z.infer<typeof ModelJob>;

export const ModelJobDraft = PmScheduleDraft.pick({
  ...{ title: true, description: true, kind: true, every: true, meterInterval: true },
  ...{ estimatedHours: true, checklist: true, parts: true },
} as const).extend({
  modelId: id,
  mode: ScheduleMode.optional(),
  meterUnit: text(20).nullish().describe('Each asset counts on its nearest meter in this unit. Hours when left out'),
});
export type ModelJobDraft = z.infer<typeof ModelJobDraft>;

export const JobOffer = z.object({
  id: id.describe("The asset's"),
  assetCode: z.string(),
  assetName: z.string(),
  scheduleId: id.nullable(),
  outcome: z.enum(['add', 'change', 'same', 'blocked']),
  changes: z.array(z.object({ subject: z.string(), from: z.string().nullable(), to: z.string().nullable() })),
  obstacle: z.string().nullable(),
});
export type JobOffer = z.infer<typeof JobOffer>;

const reading = { access: 'asset.read', shows: ['Model'] } as const;
const writing = { access: 'pm-schedule.write', closedTo: 'those-limited', touches: ['Model'] } as const;

export const modelJobs = {
  list: query({
    ...reading,
    summary: "List models' standard jobs",
    path: '/model-jobs',
    subject: 'assets.model-job.list',
    input: z.object({ ...listFields(['title'], 'title'), modelId: id.optional() }),
    output: pageOf(ModelJob.omit({ checklist: true, parts: true })),
  }),
  get: query({
    ...reading,
    summary: 'Get one standard job',
    path: '/model-jobs/:id',
    subject: 'assets.model-job.get',
    input: byId,
    output: ModelJob,
  }),
  preview: query({
    ...reading,
    summary: 'See what a standard job would change on each asset of its model',
    path: '/model-jobs/:id/preview',
    subject: 'assets.model-job.preview',
    input: byId,
    output: z.object({
      version: z.int().describe("The job's"),
      items: z.array(JobOffer).describe('Those that it would change come first'),
      more: z.boolean().describe(`There are more than the ${MAX_ASSETS_OFFERED} shown`),
    }),
    shows: ['Model', 'PmSchedule', 'Asset', 'Meter', 'Warehouse'],
  }),
  create: command({
    ...writing,
    summary: 'Give a model a standard job. No asset has it until it is applied',
    path: '/model-jobs',
    subject: 'assets.model-job.create',
    input: ModelJobDraft,
    output: ModelJob,
    creates: true,
  }),
  update: command({
    ...writing,
    summary: 'Change the fields sent of a standard job. No schedule changes until it is applied',
    method: 'PATCH',
    path: '/model-jobs/:id',
    subject: 'assets.model-job.update',
    input: ModelJobDraft.omit({ modelId: true }).partial().extend(atVersion.shape),
    output: ModelJob,
  }),
  remove: command({
    ...writing,
    summary: 'Remove a standard job. The schedules that were made from it stay',
    method: 'DELETE',
    path: '/model-jobs/:id',
    subject: 'assets.model-job.remove',
    input: removal,
    output: nothing,
  }),
  apply: command({
    summary: 'Add or change the schedule of each of these assets, as the preview shows',
    path: '/model-jobs/:id/apply',
    subject: 'assets.model-job.apply',
    access: 'pm-schedule.write',
    input: atVersion.extend({ assetIds: z.array(id).min(1, 'Choose at least one asset').max(MAX_ASSETS_OFFERED) }),
    output: z.object({ added: z.int(), changed: z.int() }),
    touches: ['PmSchedule', 'WorkOrder'],
    deadlineMs: 60_000,
  }),
};
