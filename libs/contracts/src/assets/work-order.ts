import { z } from 'zod';
import {
  computed,
  figure,
  id,
  instant,
  name,
  Person,
  plainDate,
  quantity,
  recordFields,
  text,
} from '../platform/fields';
import { Related } from '../safety/places';
import { ofAnAsset } from './asset';
import { checklistOf, ChecklistStep, JobPlan, JobPlanDraft, measured, PlannedPart, Priority } from './job-plan';

export const WorkKind = z.enum(['preventive', 'corrective', 'inspection']);
export type WorkKind = z.infer<typeof WorkKind>;

export const WorkStatus = z.enum(['open', 'in-progress', 'on-hold', 'completed', 'cancelled']);
export type WorkStatus = z.infer<typeof WorkStatus>;

export const FailureCause = z.enum([
  'wear',
  'corrosion',
  'fatigue',
  'contamination',
  'overload',
  'electrical',
  'operation',
  'installation',
  'damage',
  'other',
]);
export type FailureCause = z.infer<typeof FailureCause>;

export const StepResult = z.enum(['done', 'failed', 'not-applicable']);

export const CheckedStep = ChecklistStep.extend({ result: StepResult.nullish(), reading: measured.nullish() });
export type CheckedStep = z.infer<typeof CheckedStep>;

export function isOutOfLimits({ reading, low, high }: Pick<CheckedStep, 'reading' | 'low' | 'high'>): boolean {
  if (!reading) return false;
  return (Boolean(low) && Number(reading) < Number(low)) || (Boolean(high) && Number(reading) > Number(high));
}

export const Labour = z.object({
  id,
  worker: z.string(),
  date: plainDate,
  hours: computed,
  rate: computed,
  amount: computed,
});
export type Labour = z.infer<typeof Labour>;

export const OutsideCost = z.object({ id, description: z.string(), amount: computed });
export type OutsideCost = z.infer<typeof OutsideCost>;

/** What waits for a second person: a later due point, a lower priority, or that the work be cancelled. */
export const Deferral = z.object({
  toDate: plainDate.nullable(),
  toReading: computed.nullable(),
  toPriority: Priority.nullable(),
  cancels: z.boolean(),
  reason: z.string(),
  askedBy: Person,
  status: z.enum(['pending', 'approved', 'rejected']),
  decidedBy: Person.nullable(),
  comment: z.string().nullable(),
});
export type Deferral = z.infer<typeof Deferral>;

export const Missed = z
  .object({ count: z.int(), dates: z.array(plainDate), readings: z.array(computed) })
  .describe('The later thresholds that passed before the work was done. The first twelve of each kind are listed');
export type Missed = z.infer<typeof Missed>;

export const WorkOrderRow = JobPlan.extend({
  ...recordFields,
  ...ofAnAsset,
  number: z.string(),
  kind: WorkKind,
  status: WorkStatus,
  scheduleId: id.nullable(),
  projectId: id.nullable(),
  projectNumber: z.string().nullable(),
  plannedOn: plainDate.describe('Where it stands on the calendar'),
  dueOn: plainDate.nullable(),
  dueReading: computed.nullable().describe('As a lifetime total'),
  meterId: id.nullable(),
  meterUnit: z.string().nullable(),
  meterLifetime: computed.nullable(),
  overdue: z.boolean(),
  critical: z.boolean().describe('Its asset is critical, so to ease or cancel it takes a second person'),
  short: z.boolean().describe('The store lacks some of its parts'),
  awaitsSignOff: z.boolean(),
  awaitsDeferral: z.boolean(),
  missed: Missed,
  completedOn: plainDate.nullable(),
  downtimeHours: computed.nullable(),
  failureCause: FailureCause.nullable(),
  labourCost: computed,
  outsideCost: computed.describe('As typed, until a bill names the work order. From then on, as billed'),
  outsideCostBilled: z.boolean(),
  partsCost: computed,
  servicesCost: computed.describe('Services ordered for it: as billed, or as received until then'),
  cost: computed,
});
export type WorkOrderRow = z.infer<typeof WorkOrderRow>;

export const WorkOrderPart = PlannedPart.extend({
  reservedQuantity: computed,
  issuedQuantity: computed.describe('Less what was returned'),
  shortQuantity: computed,
  cost: computed,
});
export type WorkOrderPart = z.infer<typeof WorkOrderPart>;

export const WorkOrder = WorkOrderRow.extend({
  aboardId: id.nullable().describe('The asset of the vessel that it is on'),
  raisedBy: Person.nullable().describe('Null when a schedule raised it'),
  raisedFor: Related.nullable().describe('The finding or the form that it was raised for'),
  formerNumber: z.string().nullish().describe('For open work that was imported: its number in the earlier system'),
  isHistory: z.boolean().optional().describe('It was completed in an earlier system, and has posted nothing here'),
  pastHours: computed.nullish().describe('For history: the hours of labour'),
  pastWorker: z.string().nullish().describe('For history: who did it'),
  alarmId: id.nullable().describe('The alarm that it was raised for'),
  foundIn: z.object({ id, number: z.string() }).nullable().describe('The work whose failed step raised this defect'),
  defects: z
    .array(z.object({ id, number: z.string(), title: z.string() }))
    .describe('Those that its failed steps raised'),
  inDoubt: z.boolean().describe('The meter reading that raised it, or that it was completed at, has been corrected'),
  absorbed: z.array(z.object({ id, name: z.string() })).describe('The smaller schedules that it also satisfies'),
  checklist: z.array(CheckedStep),
  parts: z.array(WorkOrderPart),
  awaitsStores: z.boolean().describe('Inventory has yet to answer the last change of its parts'),
  partsRefusal: z.string().nullable().describe('Why inventory turned down the last issue'),
  labour: z.array(Labour),
  outsideCosts: z.array(OutsideCost),
  deferrals: z.array(Deferral),
  findings: z.string().nullable(),
  reason: z.string().nullable().describe('Why it is on hold, was cancelled or was reopened'),
  startedAt: instant.nullable(),
  completedAt: instant.nullable(),
  completedReading: computed.nullable(),
  completedBy: Person.nullable(),
  signedOffBy: Person.nullable(),
});
export type WorkOrder = z.infer<typeof WorkOrder>;

const MAX_COST_LINES = 200;
const lineId = id.optional().describe('Keeps a line the same one through a change. A new line may be given one');

/** What the person doing the work writes down. Each list that is sent replaces the one before. */
export const WorkRecord = z.object({
  checklist: checklistOf(CheckedStep).optional(),
  labour: z
    .array(
      z.object({
        id: lineId,
        worker: text(200).nullish().describe("The caller's name when left out"),
        date: plainDate.nullish(),
        hours: quantity,
        rate: figure.nullish().describe("For one hour, in the base currency. The company's when left out"),
      }),
    )
    .max(MAX_COST_LINES)
    .optional(),
  outsideCosts: z
    .array(z.object({ id: lineId, description: name, amount: figure }))
    .max(MAX_COST_LINES)
    .optional()
    .describe(
      'Not for what is on a purchase order, which counts by itself. A bill that names the work order replaces them',
    ),
  downtimeHours: figure.nullish(),
  failureCause: FailureCause.nullish(),
  findings: JobPlanDraft.shape.description,
});
export type WorkRecord = z.infer<typeof WorkRecord>;

export const WorkOrderDraft = JobPlanDraft.extend({
  ...WorkRecord.shape,
  assetId: id,
  projectId: id.nullish().describe('A project that has not started. After that, more work is a variation'),
  kind: WorkKind.optional().describe('Corrective when left out'),
  dueOn: plainDate.nullish().describe('For a defect, it follows from the priority when left out'),
  plannedOn: plainDate.optional().describe('The due date, or else today, when left out'),
});
export type WorkOrderDraft = z.infer<typeof WorkOrderDraft>;
