import { z } from 'zod';
import { CostRow } from '../billing/costs';
import { MAX_MARGIN_ROWS } from '../jobs/job';
import { computed, figure, id, name, note, Person, plainDate, recordFields } from '../platform/fields';
import { ofAnAsset } from './asset';
import { WorkOrderRow, WorkStatus } from './work-order';

export const MAX_VARIATIONS = 100;

export const ProjectStatus = z.enum(['planned', 'active', 'closed', 'cancelled']);
export type ProjectStatus = z.infer<typeof ProjectStatus>;

export const Variation = z.object({
  id,
  title: z.string(),
  description: z.string().nullable(),
  amount: computed.describe('What it adds to the budget'),
  assetId: id,
  workOrderId: id.nullable().describe('The work that it is for, or that its approval raised'),
  status: z.enum(['pending', 'approved', 'rejected']),
  askedBy: Person,
  decidedBy: Person.nullable(),
  comment: z.string().nullable(),
});
export type Variation = z.infer<typeof Variation>;

export const ProjectWork = WorkOrderRow.pick({
  ...{ id: true, number: true, title: true, assetName: true, plannedOn: true, completedOn: true },
} as const).extend({
  source: z.enum(['defect', 'scheduled', 'survey', 'new', 'variation']),
  status: z.enum([...WorkStatus.options, 'returned']).describe('Returned work has gone back to the backlog'),
});
export type ProjectWork = z.infer<typeof ProjectWork>;

export const OverlappedBooking = z.object({
  jobId: id.nullable().describe('Null for a job that the caller may not open, as is its number'),
  jobNumber: z.string().nullable(),
  assetName: z.string(),
  from: plainDate,
  to: plainDate,
});
export type OverlappedBooking = z.infer<typeof OverlappedBooking>;

export const ProjectRow = z.object({
  ...recordFields,
  ...ofAnAsset,
  number: z.string(),
  title: z.string(),
  status: ProjectStatus,
  startsOn: plainDate,
  endsOn: plainDate,
  closedOn: plainDate.nullable(),
  outOfService: z.boolean(),
  overrunning: z.boolean().describe('Its last day has passed, and it is not closed'),
  budget: computed.describe('In the base currency, before variations'),
  workCount: z.int().describe('Its work orders that are not cancelled, those returned included'),
  doneCount: z.int(),
});
export type ProjectRow = z.infer<typeof ProjectRow>;

export const Project = ProjectRow.extend({
  note: z.string().nullable(),
  reason: z.string().nullable().describe('Why it was cancelled'),
  work: z.array(ProjectWork).describe('Its specification'),
  variations: z.array(Variation),
  bookings: z
    .array(OverlappedBooking)
    .nullish()
    .describe("Those that it overlaps, as it is read, planned or changed. Null if they can't be checked"),
});
export type Project = z.infer<typeof Project>;

export const ProjectDraft = z.object({
  title: name,
  assetId: id,
  startsOn: plainDate,
  endsOn: plainDate,
  outOfService: z.boolean().optional().describe("She is not ready on its days, and can't be booked"),
  budget: figure.nullish(),
  note: note.nullish(),
});
export type ProjectDraft = z.infer<typeof ProjectDraft>;

/** Something that falls due around a project, and could be part of it. */
export const ProjectCandidate = z.object({
  id: z.string().describe("The work order's or the schedule's, or a name for a survey"),
  source: z.enum(['deferred', 'open', 'scheduled', 'survey']),
  title: z.string(),
  assetId: id,
  assetName: z.string(),
  dueOn: plainDate.nullable(),
});
export type ProjectCandidate = z.infer<typeof ProjectCandidate>;

export const ProjectCosts = z.object({
  budget: computed.describe('With its approved variations'),
  variations: computed,
  committed: computed.describe('On approved orders, and not a cost yet'),
  actual: computed,
  remaining: computed,
  costs: z.array(CostRow).describe(`The latest ${MAX_MARGIN_ROWS} of the documents behind what is actual`),
  costCount: z.int(),
});
export type ProjectCosts = z.infer<typeof ProjectCosts>;

export const ProjectReference = ProjectRow.pick({
  id: true,
  number: true,
  status: true,
  assetId: true,
  startsOn: true,
});
export type ProjectReference = z.infer<typeof ProjectReference>;
