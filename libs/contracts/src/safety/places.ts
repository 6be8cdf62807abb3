import { z } from 'zod';
import { id } from '../platform/fields';

/** The fields of a record that belongs to a vessel, or with none to the office. */
export const ofAVesselOrTheOffice = {
  vesselId: id.nullable(),
  vesselCode: z.string().nullable(),
  vesselName: z.string().nullable(),
};

/** Another record that one was raised from, or made for. */
export const Related = z.object({ type: z.string(), id, label: z.string() });
export type Related = z.infer<typeof Related>;

/** The work that a form or an assessment is for. It then takes that work's vessel. */
export const forWork = { workOrderId: id.nullish(), permitId: id.nullish() };

/** What a work order or a permit may demand before it begins. */
export const Precautions = z.object({
  formId: id.nullable().describe('A published form that is part of its checklist'),
  needsRiskAssessment: z.boolean(),
});
export type Precautions = z.infer<typeof Precautions>;
