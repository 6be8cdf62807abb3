import { z } from 'zod';
import { computed, figure, id, name, note, Person, quantity, text } from '../platform/fields';
import { Precautions } from '../safety/places';

const MAX_STEPS = 100;
export const MAX_PARTS = 100;

/** A measurement, which may be below zero. */
export const measured = z
  .string('Send the number as a string, such as "-12.5"')
  .trim()
  .regex(/^-?\d{1,12}(\.\d{1,6})?$/, 'Enter a number with no thousands separator');

export const Priority = z.enum(['low', 'normal', 'high', 'urgent']);
export type Priority = z.infer<typeof Priority>;

export const ChecklistStep = z.object({
  text: name,
  unit: text(20).nullish().describe('With a unit, the step asks for a reading'),
  low: measured.nullish(),
  high: measured.nullish(),
});
export type ChecklistStep = z.infer<typeof ChecklistStep>;

export function checklistOf<Step extends z.ZodType>(step: Step): z.ZodArray<Step> {
  return z.array(step).max(MAX_STEPS, `At most ${MAX_STEPS} steps`);
}

export function partsOf<Part extends z.ZodType<{ itemId: string }>>(part: Part): z.ZodArray<Part> {
  return z
    .array(part)
    .max(MAX_PARTS, `At most ${MAX_PARTS} parts`)
    .refine((parts) => new Set(parts.map(({ itemId }) => itemId)).size === parts.length, 'List each item once');
}

export const PlannedPart = z.object({
  itemId: id,
  itemCode: z.string(),
  itemName: z.string(),
  unitCode: z.string(),
  quantity: computed,
});
export type PlannedPart = z.infer<typeof PlannedPart>;

/** What a schedule hands on to each work order that it raises. */
export const JobPlan = z.object({
  title: z.string(),
  description: z.string().nullable(),
  priority: Priority,
  assignee: Person.nullable(),
  estimatedHours: computed.nullable(),
  needsSignOff: z.boolean(),
  ...Precautions.shape,
  warehouseId: id.nullable(),
  warehouseName: z.string().nullable(),
});
export type JobPlan = z.infer<typeof JobPlan>;

export const JobPlanDraft = z.object({
  title: name,
  description: note.nullish(),
  priority: Priority.optional(),
  assigneeId: id.nullish(),
  estimatedHours: figure.nullish(),
  needsSignOff: z.boolean().optional().describe('A second person must sign the finished work'),
  ...Precautions.partial().shape,
  warehouseId: id.nullish().describe('Where its parts come from'),
  parts: partsOf(z.object({ itemId: id, quantity })).optional(),
});
export type JobPlanDraft = z.infer<typeof JobPlanDraft>;
