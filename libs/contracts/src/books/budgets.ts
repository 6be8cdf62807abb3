import { z } from 'zod';
import { Narrowing, rowId } from '../platform/breakdowns';
import {
  atVersion,
  byId,
  code,
  computed,
  figure,
  id,
  instant,
  linesOf,
  note,
  nothing,
  Person,
  plainDate,
  recordFields,
  removal,
  signedFigure,
} from '../platform/fields';
import { importKind, importOptions } from '../platform/imports';
import { listFields, pageOf } from '../platform/lists';
import { command, query } from '../platform/operation';
import { overDays, report, reportFields } from '../platform/reports';

export const monthNames = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

const notAYear = 'Give a year such as 2026';
const year = z.coerce
  .number<number | string>(notAYear)
  .int(notAYear)
  .min(1901, notAYear)
  .max(9000, notAYear)
  .describe('A financial year, by the calendar year in which it starts');

export const BudgetLine = z.object({
  accountId: id,
  accountCode: z.string(),
  accountName: z.string(),
  amount: computed,
  months: z.array(computed).describe('January to December'),
});
export type BudgetLine = z.infer<typeof BudgetLine>;

export const BudgetRow = z.object({
  ...recordFields,
  year: z.int(),
  name: z.string().describe('Of its vessel or division'),
  assetId: id.nullable(),
  divisionId: id.nullable(),
  revision: z.int().describe('0 until it is revised'),
  total: computed,
});
export type BudgetRow = z.infer<typeof BudgetRow>;

export const Budget = BudgetRow.extend({
  lines: z.array(BudgetLine),
  revisions: z.array(
    z.object({ revision: z.int(), total: computed, reason: z.string().nullable(), by: Person, at: instant }),
  ),
});
export type Budget = z.infer<typeof Budget>;

export const BudgetLineDraft = z
  .object({
    accountId: id,
    amount: figure
      .optional()
      .describe('For the year. It is spread evenly, or in the pattern of the months if they add up to another sum'),
    months: z.array(figure).length(12, 'Give twelve months').optional().describe('January to December'),
  })
  .refine(({ amount, months }) => amount ?? months, { error: 'Required', path: ['amount'] });
export type BudgetLineDraft = z.infer<typeof BudgetLineDraft>;

const owner = {
  assetId: id.nullish().describe('A vessel'),
  divisionId: id.nullish().describe("For what is no vessel's. With neither, it is the company's overheads"),
};

const BudgetFigures = z.object({
  budget: computed,
  committed: computed.describe('Ordered and still to come, or booked on days ahead'),
  actual: computed,
  remaining: computed,
  budgetPerDay: computed,
  actualPerDay: computed.describe('Over the days that have passed'),
});
export type BudgetFigures = z.infer<typeof BudgetFigures>;

export const BudgetStanding = BudgetFigures.extend({ id: z.string(), name: z.string() });
export type BudgetStanding = z.infer<typeof BudgetStanding>;

export const BudgetCheck = z.object({
  budgetName: z.string().nullable().describe('Null where no budget applies'),
  isOver: z.boolean(),
  lines: z.array(
    z.object({
      id: id.describe("The account's"),
      name: z.string(),
      budget: computed,
      remaining: computed.describe('Without this order'),
      waiting: computed.describe('Other orders that wait for approval'),
      amount: computed,
      after: computed.describe('What would remain, were all of them approved'),
    }),
  ),
});
export type BudgetCheck = z.infer<typeof BudgetCheck>;

/** What billing needs to find the account of an amount that is ordered. */
export const OrderedAmount = z.object({
  accountId: id.nullable(),
  category: z.string().nullable(),
  stocked: z.boolean(),
  workOrderId: id.nullable(),
  vesselAssetId: id.nullable(),
  divisionId: id.nullable(),
  date: plainDate.describe('When it is expected, and today at the earliest'),
  amount: computed.describe('Net, in the base currency'),
});
export type OrderedAmount = z.infer<typeof OrderedAmount>;

const figureColumns = [
  { header: 'Budget', field: 'budget', type: 'amount' },
  { header: 'Committed', field: 'committed', type: 'amount' },
  { header: 'Actual', field: 'actual', type: 'amount' },
  { header: 'Remaining', field: 'remaining', type: 'amount' },
  { header: 'Budget a day', field: 'budgetPerDay', type: 'amount' },
  { header: 'Cost a day', field: 'actualPerDay', type: 'amount' },
] as const;

const reading = { access: 'budget.read', shows: ['Budget', 'LedgerAccount'] } as const;
const writing = { access: 'budget.write', output: Budget, touches: ['Budget'] } as const;
const standingTags = ['Budget', 'Books', 'PurchaseOrder', 'LedgerAccount'] as const;

export const budgets = {
  list: query({
    ...reading,
    summary: 'List budgets',
    path: '/budgets',
    subject: 'billing.budget.list',
    input: z.object({ ...listFields(['year', 'name'], '-year'), year: year.optional(), assetId: id.optional() }),
    output: pageOf(BudgetRow),
  }),
  get: query({
    ...reading,
    summary: 'Get one budget, with its revisions',
    path: '/budgets/:id',
    subject: 'billing.budget.get',
    input: byId,
    output: Budget,
  }),
  fromActuals: query({
    ...reading,
    summary: 'Work out the lines of a budget from what the year before it cost, month by month',
    path: '/budgets/from-actuals',
    subject: 'billing.budget.from-actuals',
    input: z.object({
      year: year.optional(),
      assetId: id.optional(),
      divisionId: id.optional(),
      risePercent: signedFigure.refine((rise) => Number(rise) >= -100, 'At least -100').optional(),
    }),
    output: z.object({ lines: z.array(BudgetLine) }),
    shows: ['Books'],
    deadlineMs: 60_000,
  }),
  create: command({
    ...writing,
    summary: 'Set the budget of a vessel, a division or the company for a year. It is in force at once',
    path: '/budgets',
    subject: 'billing.budget.create',
    input: z.object({ year, ...owner, lines: linesOf(BudgetLineDraft) }),
    creates: true,
  }),
  revise: command({
    ...writing,
    summary: "Replace a budget's lines, as its next revision",
    method: 'PATCH',
    path: '/budgets/:id',
    subject: 'billing.budget.revise',
    input: atVersion.extend({ lines: linesOf(BudgetLineDraft), reason: note.nullish() }),
  }),
  remove: command({
    ...writing,
    summary: 'Remove a budget',
    method: 'DELETE',
    path: '/budgets/:id',
    subject: 'billing.budget.remove',
    input: removal,
    output: nothing,
  }),
  standing: report({
    service: 'billing',
    area: 'finance',
    access: 'budget.read',
    shows: standingTags,
    name: 'budget',
    title: 'Budget against actual',
    question: 'How much of the budget is left?',
    summary: 'Set committed and actual costs against the budget, by account, month or vessel',
    input: z.object({
      ...listFields(['name'], 'name'),
      year: year.optional(),
      assetId: rowId,
      divisionId: id.optional(),
      accountId: id.optional(),
      by: z
        .literal(['account', 'month', 'vessel'])
        .default('account')
        .describe("By vessel, what is no vessel's is left out"),
    }),
    output: pageOf(BudgetStanding).extend({
      ...reportFields,
      year: z.int(),
      totals: BudgetFigures,
      narrowedTo: z.array(Narrowing),
    }),
    columns: [{ header: 'Name', field: 'name' }, ...figureColumns],
    totals: figureColumns,
  }),
  costs: report({
    service: 'billing',
    area: 'finance',
    access: 'budget.read',
    shows: standingTags,
    name: 'budget-costs',
    title: 'Costs against the budget',
    question: 'Which documents make up the actual cost?',
    summary: 'List what counts as actual against the budgets, by document',
    input: z.object({
      ...listFields(['date', 'amount'], '-date'),
      ...overDays,
      assetId: rowId,
      divisionId: id.optional(),
      accountId: id.optional(),
    }),
    output: pageOf(
      z.object({
        id: z.string(),
        date: plainDate,
        documentNumber: z.string(),
        page: z.string(),
        accountName: z.string(),
        amount: computed,
      }),
    ).extend({ ...reportFields, totals: z.object({ amount: computed }), narrowedTo: z.array(Narrowing) }),
    columns: [
      { header: 'Date', field: 'date', type: 'date' },
      { header: 'Document', field: 'documentNumber' },
      { header: 'Account', field: 'accountName' },
      { header: 'Cost', field: 'amount', type: 'amount' },
    ],
    totals: [{ header: 'Cost', field: 'amount', type: 'amount' }],
  }),
  check: query({
    summary: 'Work out what would remain of its budget after an order',
    subject: 'billing.budget.check',
    access: 'internal',
    input: z.object({ orderId: id.optional(), lines: z.array(OrderedAmount) }),
    output: BudgetCheck,
  }),
};

export const commitments = {
  ofOrder: query({
    summary: 'See what would remain of its budget if an order were approved',
    path: '/purchase-orders/:id/budget',
    subject: 'purchasing.purchase-order.budget',
    access: 'purchase-order.read',
    input: byId,
    output: BudgetCheck,
    shows: standingTags,
  }),
  toCome: query({
    summary: 'Sum what is ordered and not yet in the journal, by month, whoever may see it',
    subject: 'purchasing.commitment.to-come',
    access: 'internal',
    input: z.object({ vesselAssetId: id.optional(), divisionId: id.optional(), exceptOrderId: id.optional() }),
    output: z.array(OrderedAmount.extend({ waiting: z.boolean().describe('It is not approved yet') })),
  }),
  toPay: query({
    summary: 'Sum what will be owed for approved orders, with tax, by the day on which it would fall due',
    subject: 'purchasing.commitment.to-pay',
    access: 'internal',
    input: z.object({ termsDays: z.int().describe('For an order that has none') }),
    output: z.array(z.object({ date: plainDate, amount: computed })),
  }),
};

export const budgetMonthFields = monthNames.map((name) => name.toLowerCase());

export const budgetImport = importKind({
  name: 'budgets',
  service: 'billing',
  access: 'budget.write',
  touches: ['Budget'],
  exportedWith: 'budget.read',
  columns: [
    { header: 'Year', field: 'year', hint: 'The calendar year in which the financial year starts' },
    { header: 'Vessel', field: 'assetCode', aliases: ['asset'], hint: "The code of the vessel's asset" },
    { header: 'Division', field: 'divisionCode', hint: "A division's code, for what is no vessel's" },
    { header: 'Account', field: 'accountCode', aliases: ['account code'], hint: "An expense account's code" },
    { header: 'Amount', field: 'amount', type: 'number', aliases: ['total', 'budget'], hint: 'For the whole year' },
    ...monthNames.map((header, at) => ({
      header,
      field: header.toLowerCase(),
      type: 'number' as const,
      aliases: [new Date(Date.UTC(2000, at)).toLocaleString('en', { month: 'long', timeZone: 'UTC' })],
      hint: 'Leave all months empty to spread the amount evenly',
    })),
  ],
  row: z.object({
    year: z.string('Required').regex(/^(19|[2-8]\d)\d\d$/, notAYear),
    assetCode: code.nullish(),
    divisionCode: code.nullish(),
    accountCode: code,
    amount: figure.nullish(),
    ...(Object.fromEntries(budgetMonthFields.map((field) => [field, figure.nullish()])) as object),
  }),
  options: importOptions,
});
