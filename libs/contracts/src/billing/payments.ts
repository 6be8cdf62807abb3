import { z } from 'zod';
import { currencyCode } from '../identity/company';
import { exchangeRates } from '../identity/currencies';
import {
  atVersion,
  byId,
  computed,
  flag,
  id,
  MAX_LINES,
  note,
  plainDate,
  quantity,
  reason,
  text,
} from '../platform/fields';
import { StoredFile } from '../platform/files';
import { listFields, pageOf } from '../platform/lists';
import { command, download, query } from '../platform/operation';
import { Allocating, Allocation, BOOKS, openItemFields, Settlement } from './fields';

export const PaymentMethod = z.enum(['bank-transfer', 'card', 'cash', 'cheque', 'other']);
export type PaymentMethod = z.infer<typeof PaymentMethod>;

export const PaymentRow = z.object({
  ...openItemFields,
  number: z.string(),
  status: z.enum(['posted', 'reversed']),
  direction: z.enum(['in', 'out']),
  refund: z.boolean().describe('It pays back a credit: out to a customer, or in from a vendor'),
  customerId: id.nullable(),
  vendorId: id.nullable(),
  partyName: z.string(),
  method: PaymentMethod,
  bankAccountId: id.nullable(),
  bankAccountName: z.string().nullable(),
  reference: z.string().nullable(),
  amount: computed,
  unapplied: computed.describe('Kept as credit until it is allocated or refunded'),
});
export type PaymentRow = z.infer<typeof PaymentRow>;

export const Payment = PaymentRow.extend({
  note: z.string().nullable(),
  reason: z.string().nullable().describe('Why it was reversed'),
  exchangeDifference: computed.describe('In the base currency. Negative for a loss'),
  settlements: z.array(Settlement),
});
export type Payment = z.infer<typeof Payment>;

export const PaymentDraft = z.object({
  customerId: id.nullish().describe('For money in'),
  vendorId: id.nullish().describe('For money out'),
  amount: quantity,
  date: plainDate.optional(),
  currency: currencyCode.optional().describe("That of what it settles, or else the customer's or the vendor's"),
  exchangeRate: exchangeRates.create.input.shape.rate.optional().describe("The bank's. The day's rate when left out"),
  divisionId: id.nullish().describe('That of what it settles, if they share one'),
  method: PaymentMethod.optional(),
  bankAccountId: id
    .nullish()
    .describe("When left out: the one account in the payment's currency, or else the main one"),
  bankAmount: quantity
    .nullish()
    .describe("On an account in a third currency, what moved there. At the day's rates when left out"),
  reference: text(100).nullish(),
  note: note.nullish(),
  allocations: z.array(Allocation).max(MAX_LINES).optional(),
  refundOfId: id.nullish().describe('The payment or credit note whose credit this pays back'),
});
export type PaymentDraft = z.infer<typeof PaymentDraft>;

const writing = { access: 'payment.write', output: Payment, touches: BOOKS } as const;
const Reversing = z.object({ reason, date: plainDate.optional() });

export const payments = {
  list: query({
    summary: 'List payments, in and out',
    path: '/payments',
    subject: 'billing.payment.list',
    access: 'payment.read',
    input: z.object({
      ...listFields(['date', 'number', 'party', 'amount'], '-date'),
      direction: PaymentRow.shape.direction.optional(),
      status: PaymentRow.shape.status.optional(),
      unapplied: flag.optional().describe('Only those with credit left'),
      customerId: id.optional(),
      vendorId: id.optional(),
      from: plainDate.optional(),
      to: plainDate.optional(),
    }),
    output: pageOf(PaymentRow),
    shows: ['Payment'],
    sheet: {
      name: 'payments',
      columns: [
        { header: 'Payment', field: 'number' },
        { header: 'Date', field: 'date', type: 'date' },
        { header: 'Direction', field: 'direction', type: 'word' },
        { header: 'Status', field: 'status', type: 'word' },
        { header: 'Customer or vendor', field: 'partyName' },
        { header: 'Method', field: 'method', type: 'word' },
        { header: 'Reference', field: 'reference' },
        { header: 'Currency', field: 'currency' },
        { header: 'Amount', field: 'amount', type: 'number' },
        { header: 'Unapplied', field: 'unapplied', type: 'number' },
      ],
    },
  }),
  get: query({
    summary: 'Get one payment, with what it settles',
    path: '/payments/:id',
    subject: 'billing.payment.get',
    access: 'payment.read',
    input: byId,
    output: Payment,
    shows: ['Payment'],
  }),
  receipt: download({
    summary: 'Download the receipt for money in, or the remittance advice for money out, as a PDF',
    path: '/payments/:id/receipt',
    subject: 'billing.payment.receipt',
    access: 'payment.read',
    input: byId,
    output: StoredFile,
  }),
  post: command({
    ...writing,
    summary: 'Post a payment. What is not allocated is kept as credit',
    path: '/payments',
    subject: 'billing.payment.post',
    input: PaymentDraft,
    creates: true,
  }),
  allocate: command({
    ...writing,
    summary: "Set a payment's credit against invoices or bills",
    path: '/payments/:id/allocate',
    subject: 'billing.payment.allocate',
    input: Allocating.extend(atVersion.shape),
  }),
  reverse: command({
    ...writing,
    summary: 'Reverse a payment. What it settled is owed again',
    path: '/payments/:id/reverse',
    subject: 'billing.payment.reverse',
    input: Reversing.extend(atVersion.shape),
  }),
  undoSettlement: command({
    ...writing,
    summary: 'Undo one allocation or write-off',
    path: '/settlements/:id/reverse',
    subject: 'billing.settlement.reverse',
    input: Reversing.extend(byId.shape),
    output: z.object({ reversedOn: plainDate }),
  }),
};
