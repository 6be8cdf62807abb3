import { z } from 'zod';
import { computed, figure, id, MAX_LINES, plainDate } from '../platform/fields';
import { command, query } from '../platform/operation';

export const plainMonth = z.string().regex(/^(19|[2-9]\d)\d\d-(0[1-9]|1[0-2])$/, 'Enter a month as YYYY-MM');

export const MonthEndStep = z.object({
  state: z.enum(['nothing', 'due', 'done', 'outdated', 'blocked']),
  amount: computed.describe("What it does to the month's result. Negative for a cost"),
  count: z.int().describe('How many assets, balances or contracts it is about'),
  obstacle: z.string().nullable().describe("Why it can't be worked out"),
});
export type MonthEndStep = z.infer<typeof MonthEndStep>;

export const Disposal = z.object({
  assetId: id,
  name: z.string(),
  retiredOn: plainDate,
  bookValue: computed,
  proceeds: computed,
  gain: computed.describe('Negative for a loss'),
});
export type Disposal = z.infer<typeof Disposal>;

export const MonthClose = z.object({
  month: plainMonth,
  from: plainDate,
  to: plainDate,
  lockedThrough: plainDate.nullable(),
  unbilledLogs: z.int().nullable().describe('Approved, and on no invoice. Null if that is not known just now'),
  unbilledContracts: z.array(z.object({ id, number: z.string(), logs: z.int() })),
  draftInvoices: z.int(),
  heldBills: z.int(),
  pendingBills: z.int(),
  unmatchedBankLines: z.int(),
  skippedMonths: z
    .array(plainMonth)
    .describe('Earlier months whose depreciation was not run, and which the lock of this one would close too'),
  depreciation: MonthEndStep,
  revaluation: MonthEndStep,
  accrual: MonthEndStep,
  disposals: z.array(Disposal),
});
export type MonthClose = z.infer<typeof MonthClose>;

const ofAMonth = z.object({ month: plainMonth });
const running = {
  access: 'journal-entry.post',
  closedTo: 'those-limited',
  output: MonthEndStep,
  touches: ['Books'],
  deadlineMs: 120_000,
} as const;

export const monthEnds = {
  get: query({
    summary: 'See what is still open in a month',
    path: '/month-end',
    subject: 'billing.month-end.get',
    access: 'finance.read',
    input: z.object({ month: plainMonth.optional().describe('The last that has ended when left out') }),
    output: MonthClose,
    shows: ['Books', 'Bank', 'StockSettings'],
    deadlineMs: 120_000,
  }),
  depreciate: command({
    ...running,
    summary: "Post a month's depreciation and disposals. Running it again posts only what has changed",
    path: '/month-end/depreciation',
    subject: 'billing.month-end.depreciate',
    input: ofAMonth.extend({
      proceeds: z
        .array(z.object({ assetId: id, amount: figure }))
        .max(MAX_LINES)
        .optional()
        .describe('What the assets that were retired in it were sold for. It is remembered'),
    }),
  }),
  revalue: command({
    ...running,
    summary: "Revalue open foreign balances at the rate of a month's last day, and reverse that the day after",
    path: '/month-end/revaluation',
    subject: 'billing.month-end.revalue',
    input: ofAMonth,
  }),
  accrue: command({
    ...running,
    summary: "Accrue approved work that was not invoiced by a month's last day, and reverse that the day after",
    path: '/month-end/accrual',
    subject: 'billing.month-end.accrue',
    input: ofAMonth,
  }),
};

/** What an asset's book value did in a period. It ends on the day of its retirement, if that comes first. */
export const AssetWriteDown = z.object({
  id,
  code: z.string(),
  name: z.string(),
  divisionId: id.nullable(),
  vesselAssetId: id.nullable(),
  cost: computed,
  before: computed,
  after: computed,
  retiredOn: plainDate.nullable().describe('Set if that is within the period'),
});
export type AssetWriteDown = z.infer<typeof AssetWriteDown>;

export const assetValues = {
  writeDowns: query({
    summary: 'List the book values that fall in a period, a page at a time',
    subject: 'assets.asset.write-downs',
    access: 'internal',
    input: z.object({ from: plainDate, to: plainDate, after: id.optional() }),
    output: z.object({ items: z.array(AssetWriteDown), next: id.nullable() }),
  }),
};
