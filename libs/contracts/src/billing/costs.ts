import { z } from 'zod';
import { CostToDate } from '../assets/asset-standing';
import { JobMargin } from '../jobs/job';
import { Narrowing, rowId } from '../platform/breakdowns';
import { computed, flag, id, plainDate } from '../platform/fields';
import { listFields, pageOf } from '../platform/lists';
import { query } from '../platform/operation';
import { overDays, report, reportFields } from '../platform/reports';

export const costKinds = {
  labour: 'Labour',
  parts: 'Parts',
  services: 'Ordered services',
  outside: 'Outside costs',
  fuel: 'Fuel',
  insurance: 'Insurance',
  direct: 'Direct bills',
} as const;
export type CostKind = keyof typeof costKinds;
export const CostKind = z.enum(Object.keys(costKinds) as CostKind[]);

/** The columns of a vessel's cost. */
export const costHeadings = {
  maintenance: 'Maintenance',
  fuel: 'Fuel',
  insurance: 'Insurance',
  bills: 'Direct bills',
  other: 'Other costs',
} as const;
export type CostHeading = keyof typeof costHeadings;
export const CostHeading = z.enum(Object.keys(costHeadings) as CostHeading[]);

/** What one document added to one kind of cost on one day, with the corrections of that day. */
export const CostRow = z.object({
  id,
  date: plainDate,
  kind: CostKind,
  description: z.string(),
  documentNumber: z.string(),
  page: z.string().describe('Where its document opens'),
  vendorName: z.string().nullable(),
  divisionName: z.string().nullable(),
  vesselName: z.string().nullable(),
  assetName: z.string().nullable(),
  workOrderNumber: z.string().nullable(),
  jobNumber: z.string().nullable(),
  contractNumber: z.string().nullable(),
  amount: computed.describe('In the base currency. Negative for what was taken back'),
});
export type CostRow = z.infer<typeof CostRow>;

/** All in the base currency. */
export const JobAccount = JobMargin.pick({
  revenue: true,
  services: true,
  parts: true,
  fuel: true,
  fuelBurnt: true,
  fuelUnpriced: true,
}).extend({ jobId: id, customerId: id.nullable().describe('Who was invoiced. Null for what is on no invoice yet') });
export type JobAccount = z.infer<typeof JobAccount>;

const amount = { header: 'Cost', field: 'amount', type: 'amount' } as const;

export const costs = {
  rows: report({
    service: 'billing',
    area: 'fleet',
    access: 'asset.read',
    shows: ['Books'],
    name: 'costs',
    title: 'Costs in detail',
    question: 'Which documents make up this cost?',
    summary: "List the journal's costs by document. It holds the kinds of cost that the caller's roles may see",
    input: z.object({
      ...listFields(['date', 'amount'], '-date'),
      ...overDays,
      kind: CostKind.optional(),
      servicesOnly: flag.optional().describe("All but parts and fuel, as in a job's margin"),
      heading: CostHeading.optional().describe("A column of the vessels' costs"),
      divisionId: rowId,
      vesselAssetId: rowId,
      assetId: rowId,
      withinId: id.optional().describe('This asset, with all that is under it'),
      workOrderId: rowId,
      jobId: rowId,
      contractId: rowId,
      vendorId: rowId,
    }),
    output: pageOf(CostRow).extend({
      ...reportFields,
      totals: z.object({ amount: computed }),
      unpricedLitres: computed.describe('Fuel that was burnt with no price, and so has no row'),
      narrowedTo: z.array(Narrowing),
    }),
    columns: [
      { header: 'Date', field: 'date', type: 'date' },
      { header: 'Document', field: 'documentNumber' },
      { header: 'Kind', field: 'kind', type: 'word' },
      { header: 'For', field: 'description' },
      { header: 'Vendor', field: 'vendorName', leftOutOf: ['pdf'] },
      { header: 'Division', field: 'divisionName', leftOutOf: ['pdf'] },
      { header: 'Vessel', field: 'vesselName' },
      { header: 'Asset', field: 'assetName', leftOutOf: ['pdf'] },
      { header: 'Work order', field: 'workOrderNumber', leftOutOf: ['pdf'] },
      { header: 'Job', field: 'jobNumber' },
      { header: 'Contract', field: 'contractNumber', leftOutOf: ['pdf'] },
      amount,
    ],
    totals: [amount],
  }),

  // The service that asks for one of these has checked that the caller may see the asset or the jobs.
  ofAsset: query({
    summary: 'Sum the upkeep of an asset with all that is under it',
    subject: 'billing.cost.of-asset',
    access: 'internal',
    input: z.object({ id }),
    output: CostToDate,
  }),
  ofJobs: query({
    summary: 'Sum the revenue and the costs of jobs, for each customer',
    subject: 'billing.cost.of-jobs',
    access: 'internal',
    input: z.object({ jobIds: z.array(id) }),
    output: z.array(JobAccount),
  }),
  ofJob: query({
    summary: "Set one job's revenue against its costs, with the rows behind them",
    subject: 'billing.cost.of-job',
    access: 'internal',
    input: z.object({ id }),
    output: JobMargin,
  }),
};
