import { z } from 'zod';
import { byId, computed, dateRange, id, plainDate } from '../platform/fields';
import { query } from '../platform/operation';

/** A reason why an asset is not fit for use. */
export const Finding = z.object({
  code: z.enum([
    'uninsured',
    'insurance-gap',
    'fitness-certificate-missing',
    'fitness-certificate-expired',
    'critical-maintenance-overdue',
    'critical-defect',
    'out-of-service',
    'in-project',
  ]),
  message: z.string(),
  page: z.string().describe('Where to put it right'),
  from: plainDate,
  to: plainDate,
});
export type Finding = z.infer<typeof Finding>;

export const CostToDate = z.object({
  labour: computed,
  outside: computed,
  parts: computed.describe('Stock issued to it, with or without a work order, less returns'),
  services: computed.describe('Ordered for it: as billed, or as received until then'),
  total: computed,
});
export type CostToDate = z.infer<typeof CostToDate>;

export const Reliability = z.object({
  from: plainDate,
  to: plainDate,
  due: z.int().describe('Planned work that was completed, was skipped or is overdue'),
  completion: computed.nullable().describe('The percentage of it that was completed'),
  compliance: computed.nullable().describe('The percentage of it that was completed in time'),
  failures: z.int().describe('Corrective work orders that were not cancelled'),
  downtimeHours: computed,
  operatingHours: computed,
  metered: z.boolean().describe('The operating hours are from its hour meter, not from the calendar'),
  mtbfHours: computed.nullable().describe('Null with no failure, or no operating hours to divide'),
  mttrHours: computed.nullable(),
});
export type Reliability = z.infer<typeof Reliability>;

/** Each answer is about an asset with all that is under it. */
export const assetStanding = {
  figures: query({
    summary: "Get an asset's cost to date, and its reliability over the last twelve months or the dates given",
    path: '/assets/:id/figures',
    subject: 'assets.asset.figures',
    access: 'asset.read',
    input: byId.extend(dateRange.shape),
    output: z.object({ cost: CostToDate, reliability: Reliability }),
    shows: ['Asset', 'WorkOrder', 'Meter', 'Books'],
  }),
  findings: query({
    summary: 'List what keeps an asset from being fit, today or on any of the dates given',
    path: '/assets/:id/findings',
    subject: 'assets.asset.findings',
    access: 'asset.read',
    input: byId.extend(dateRange.shape),
    output: z.object({ findings: z.array(Finding) }),
    shows: ['Asset', 'WorkOrder', 'Meter', 'Cover', 'Project'],
  }),
  stamp: query({
    summary: 'Get a text that is another whenever a change may bear on the findings of any asset',
    subject: 'assets.asset.standing-stamp',
    access: 'internal',
    input: z.object({}),
    output: z.object({ stamp: z.string() }),
  }),
  findingsOfAll: query({
    summary: 'List the same for all that the caller may see',
    subject: 'assets.asset.findings-of-all',
    access: 'internal',
    input: z.object({ from: plainDate, to: plainDate }),
    output: z.array(Finding),
  }),

  findingsOfMany: query({
    summary: 'List the same for several assets',
    subject: 'assets.asset.findings-of-many',
    access: 'internal',
    input: z.object({ ids: z.array(id), from: plainDate, to: plainDate }),
    output: z.record(id, z.array(Finding)),
  }),
};
