import { z } from 'zod';
import { MAX_PRINTED_LOGS } from '../jobs/billable-work';
import {
  atVersion,
  byId,
  computed,
  email,
  figure,
  flag,
  id,
  MAX_LINES,
  note,
  percentage,
  plainDate,
} from '../platform/fields';
import { StoredFile } from '../platform/files';
import { listFields, pageOf } from '../platform/lists';
import { command, download, query } from '../platform/operation';
import { Allocating, BOOKS, CreditTerms, WritingOff } from './fields';
import {
  Charge,
  DraftChanges,
  Invoice,
  InvoiceDraft,
  InvoiceOrigin,
  InvoiceRow,
  InvoiceStatus,
  TypedLine,
  Unbilled,
} from './invoice';

const writing = { access: 'invoice.write', output: Invoice, touches: BOOKS } as const;
const printing = { access: 'invoice.read', input: byId, output: StoredFile } as const;

const WorkChoice = z.object({
  jobId: id.nullish().describe("Only this job's work"),
  through: plainDate.optional().describe('The last day to bill. Today when left out'),
  markupRate: figure.optional().describe("The contract's when left out"),
});
export type WorkChoice = z.infer<typeof WorkChoice>;

export const invoices = {
  list: query({
    summary: 'List invoices and credit notes',
    path: '/invoices',
    subject: 'billing.invoice.list',
    access: 'invoice.read',
    input: z.object({
      ...listFields(['date', 'number', 'customer', 'dueOn', 'total'], '-date'),
      kind: InvoiceRow.shape.kind.optional(),
      status: InvoiceStatus.optional(),
      origin: InvoiceOrigin.optional(),
      open: flag.optional().describe('Only issued invoices with a balance'),
      overdue: flag.optional(),
      customerId: id.optional(),
      contractId: id.optional(),
      jobId: id.optional(),
      assetId: id.optional(),
      currency: InvoiceDraft.shape.currency,
      from: plainDate.optional(),
      to: plainDate.optional(),
    }),
    output: pageOf(InvoiceRow),
    shows: ['Invoice'],
    sheet: {
      name: 'invoices',
      columns: [
        { header: 'Number', field: 'number' },
        { header: 'Kind', field: 'kind', type: 'word' },
        { header: 'Date', field: 'date', type: 'date' },
        { header: 'Due', field: 'dueOn', type: 'date' },
        { header: 'Status', field: 'status', type: 'word' },
        { header: 'Customer', field: 'customerName' },
        { header: 'Their order', field: 'customerReference' },
        { header: 'Contract', field: 'contractNumber' },
        { header: 'Currency', field: 'currency' },
        { header: 'Net', field: 'net', type: 'number' },
        { header: 'Tax', field: 'tax', type: 'number' },
        { header: 'Total', field: 'total', type: 'number' },
        { header: 'Balance', field: 'balance', type: 'number' },
      ],
    },
  }),
  get: query({
    summary: 'Get one invoice or credit note',
    path: '/invoices/:id',
    subject: 'billing.invoice.get',
    access: 'invoice.read',
    input: byId,
    output: Invoice,
    shows: ['Invoice'],
  }),
  pdf: download({
    ...printing,
    summary: 'Download an invoice as a PDF. A draft or a void one says so across each page',
    path: '/invoices/:id/pdf',
    subject: 'billing.invoice.pdf',
  }),
  backing: download({
    ...printing,
    summary: 'Download the logs behind an invoice, with signatures, tracks and engine hours, as a PDF',
    path: '/invoices/:id/backing',
    subject: 'billing.invoice.backing',
    input: byId.extend({
      part: z.coerce.number<number | string>().int().min(1).default(1).describe(`Each holds ${MAX_PRINTED_LOGS} logs`),
    }),
  }),
  ubl: download({
    ...printing,
    summary: 'Download an issued invoice or credit note as UBL 2.1 under EN 16931',
    path: '/invoices/:id/ubl',
    subject: 'billing.invoice.ubl',
  }),
  ublCheck: query({
    summary: 'See whether an invoice or a draft can be exported as UBL, and if not, why',
    path: '/invoices/:id/ubl-check',
    subject: 'billing.invoice.ubl-check',
    access: 'invoice.read',
    input: byId,
    output: z.object({ obstacle: z.string().nullable().describe('With its remedy. Null if it can be exported') }),
    shows: ['Invoice', 'Customer', 'BillingSettings', 'Company'],
  }),
  changes: query({
    summary: "See whether a draft's hire, logs, costs or rates have changed since it was worked out",
    path: '/invoices/:id/changes',
    subject: 'billing.invoice.changes',
    access: 'invoice.read',
    input: byId,
    output: DraftChanges,
    shows: ['Invoice', 'Contract', 'Books', 'Job', 'JobLog', 'SignOff'],
  }),
  unbilled: query({
    summary: 'Price what a contract has earned and no invoice holds',
    path: '/contracts/:id/unbilled',
    subject: 'billing.invoice.unbilled',
    access: 'invoice.read',
    input: WorkChoice.extend(byId.shape),
    output: Unbilled,
    shows: ['Invoice', 'Contract', 'VendorBill', 'Job', 'JobLog', 'SignOff'],
  }),
  create: command({
    ...writing,
    summary: 'Draft an invoice by hand',
    path: '/invoices',
    subject: 'billing.invoice.create',
    input: InvoiceDraft,
    creates: true,
  }),
  fromWork: command({
    ...writing,
    summary: "Draft an invoice from a contract's approved logs, hire, lump sums and chosen costs",
    path: '/invoices/from-work',
    subject: 'billing.invoice.from-work',
    input: WorkChoice.extend({
      contractId: id,
      costIds: z.array(z.string().max(100)).max(MAX_LINES).optional().describe('The costs to recharge'),
    }),
    creates: true,
  }),
  update: command({
    ...writing,
    summary: 'Change a draft. Lines, when sent, replace those that were typed',
    method: 'PATCH',
    path: '/invoices/:id',
    subject: 'billing.invoice.update',
    input: InvoiceDraft.partial().extend({ ...atVersion.shape, lines: z.array(TypedLine).max(MAX_LINES).optional() }),
  }),
  refresh: command({
    ...writing,
    summary: 'Work a draft out again from its hire, logs and costs as they are now. Its typed lines stay',
    path: '/invoices/:id/refresh',
    subject: 'billing.invoice.refresh',
    input: atVersion,
  }),
  issue: command({
    ...writing,
    summary: 'Give a draft its number, and book it. From then on it never changes',
    path: '/invoices/:id/issue',
    subject: 'billing.invoice.issue',
    input: atVersion.extend({ date: plainDate.optional().describe("In place of the draft's") }),
  }),
  void: command({
    ...writing,
    summary: 'Void a draft, or an invoice that nothing is set against. What it billed can be billed again',
    path: '/invoices/:id/void',
    subject: 'billing.invoice.void',
    input: atVersion.extend({ reason: note.nullish() }),
  }),
  send: command({
    ...writing,
    summary: 'Mail the PDF of an issued invoice, with the logs behind it. Replies go to the caller',
    path: '/invoices/:id/send',
    subject: 'billing.invoice.send',
    input: atVersion.extend({
      to: email.optional().describe("The customer's address when left out"),
      message: note.nullish(),
    }),
    deadlineMs: 30_000,
  }),
  credit: command({
    ...writing,
    summary: "Issue a credit note on an invoice, at that invoice's rates. It answers with the credit note",
    path: '/invoices/:id/credit-notes',
    subject: 'billing.invoice.credit',
    input: CreditTerms.extend({
      ...atVersion.shape,
      taxRate: percentage
        .optional()
        .describe('For an imported invoice: the rate of the tax that the credited amount includes'),
    }),
    creates: true,
  }),
  freeWork: command({
    ...writing,
    summary: 'Let the work on a fully credited invoice be corrected and billed again',
    path: '/invoices/:id/free-work',
    subject: 'billing.invoice.free-work',
    input: atVersion,
  }),
  allocate: command({
    ...writing,
    summary: 'Set what is left of a credit note against other invoices',
    path: '/invoices/:id/allocate',
    subject: 'billing.invoice.allocate',
    access: 'payment.write',
    input: Allocating.extend(atVersion.shape),
  }),
  writeOff: command({
    ...writing,
    summary: "Give up some or all of an invoice's balance",
    path: '/invoices/:id/write-off',
    subject: 'billing.invoice.write-off',
    access: 'payment.write',
    input: WritingOff.extend(atVersion.shape),
  }),
};

export const DueContract = z.object({
  id,
  number: z.string(),
  customerId: id,
  customerName: z.string(),
  currency: z.string(),
  net: computed,
  charges: z.array(Charge),
});
export type DueContract = z.infer<typeof DueContract>;

export const SetAside = DueContract.pick({ id: true, number: true, customerId: true, customerName: true }).extend({
  reason: z.string(),
});
export type SetAside = z.infer<typeof SetAside>;

const setAside = z.array(SetAside).describe('The contracts that are due and are not billed');

export const billingRuns = {
  preview: query({
    summary: 'See what a billing run would bill on a day',
    path: '/billing-runs/preview',
    subject: 'billing.billing-run.preview',
    access: 'invoice.read',
    input: z.object({ on: plainDate.optional().describe('Today when left out') }),
    output: z.object({
      items: z.array(DueContract),
      setAside,
      more: z.boolean().describe('More are due than are listed'),
    }),
    shows: ['Invoice', 'Contract', 'Customer'],
  }),
  run: command({
    summary: 'Bill the recurring charges and weekly harbour jobs that are due, without waiting for the hourly run',
    path: '/billing-runs',
    subject: 'billing.billing-run.run',
    access: 'invoice.write',
    input: z.object({}),
    output: z.object({ invoiceIds: z.array(id), setAside }),
    touches: BOOKS,
    creates: true,
    deadlineMs: 60_000,
  }),
};
