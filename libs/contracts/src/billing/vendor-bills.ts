import { z } from 'zod';
import { currencyCode } from '../identity/company';
import {
  atVersion,
  byId,
  computed,
  flag,
  id,
  linesOf,
  note,
  percentage,
  Person,
  plainDate,
  reason,
  signedFigure,
  text,
} from '../platform/fields';
import { listFields, pageOf } from '../platform/lists';
import { command, query, upload } from '../platform/operation';
import { Allocating, BOOKS, CreditTerms, DocumentLine, pricedDetails, pricedFields, WritingOff } from './fields';
import { TypedLine } from './invoice';

export const BillStatus = z.enum(['pending', 'held', 'open', 'partly-paid', 'paid', 'credited', 'written-off', 'void']);
export type BillStatus = z.infer<typeof BillStatus>;

/** Fuel counts as it is burnt and a premium day by day, so a bill for either sets that cost and is none beside it. */
export const PaysFor = z.enum(['fuel', 'premium', 'other']);
export type PaysFor = z.infer<typeof PaysFor>;

export const BillRow = z.object({
  ...pricedFields,
  kind: z.enum(['bill', 'credit-note']),
  number: z.string(),
  vendorNumber: z.string().describe("The vendor's own number for it"),
  status: BillStatus,
  vendorId: id,
  vendorName: z.string(),
  purchaseOrderId: id.nullable().describe('Null with no order, and with several'),
  orderNumber: z.string().nullable().describe('Those of all its orders'),
  orders: z.array(z.object({ id, number: z.string() })),
  workOrderId: id.nullable(),
  workOrderNumber: z.string().nullable(),
  assetId: id.nullable(),
  assetName: z.string().nullable(),
  jobId: id.nullable(),
  jobNumber: z.string().nullable(),
  projectId: id.nullable().describe('Null with an order, which names its project itself'),
  projectNumber: z.string().nullable(),
});
export type BillRow = z.infer<typeof BillRow>;

export const VendorBill = BillRow.extend({
  ...pricedDetails,
  enteredBy: Person,
  clearedBy: Person.nullable().describe('Who approved or released it'),
  releaseReason: z.string().nullable(),
  mismatches: z.array(z.string()).describe('Where it differs from the order and the receipts'),
  paysFor: PaysFor.nullable(),
  spreadFrom: plainDate.nullable(),
  spreadTo: plainDate.nullable(),
  matchedTo: z
    .array(
      z.object({
        kind: PaysFor.exclude(['other']),
        id,
        page: z.string(),
        date: plainDate.nullable().describe('Of the log'),
        policyNumber: z.string().nullable(),
        amount: computed.describe('In the base currency'),
      }),
    )
    .describe('The logs whose fuel, and the policies whose premium, it or its orders pay for'),
  lines: z.array(DocumentLine.extend({ orderLineId: id.nullable(), purchaseOrderId: id.nullable() })),
});
export type VendorBill = z.infer<typeof VendorBill>;

const vendorNumber = text(60).min(1, 'Required');

export const MAX_ORDERS_ON_A_BILL = 50;

export const BillDraft = z.object({
  vendorId: id,
  vendorNumber,
  purchaseOrderId: id.nullish().describe('Left out where the lines are of several orders'),
  workOrderId: id.nullish().describe('The bill then replaces the outside costs that are typed on that work order'),
  assetId: id
    .nullish()
    .describe("The work order's, or the job's vessel, when left out. A bill for overheads names none"),
  jobId: id.nullish(),
  projectId: id.nullish().describe("With an order, always the order's"),
  paysFor: PaysFor.nullish().describe('When left out, each line is judged by its wording and its figures'),
  divisionId: id.nullish().describe("The job's or the asset's when left out. With an order, always the order's"),
  currency: currencyCode.optional().describe("The order's or the vendor's when left out"),
  date: plainDate.optional(),
  dueOn: plainDate.nullish(),
  note: note.nullish(),
  taxes: z
    .array(z.object({ rate: percentage, tax: signedFigure }))
    .max(20, 'At most 20 rates')
    .optional()
    .describe("The vendor's own figure at a rate, where its rounding differs by a few cents"),
  lines: linesOf(
    TypedLine.extend({
      orderLineId: id.nullish().describe("With an order, a line without it is matched against the order's freight"),
      purchaseOrderId: id
        .nullish()
        .describe('With several orders, whose freight it is. That of the line before when left out'),
      description: TypedLine.shape.description.optional().describe("The order line's when left out"),
    }).refine(({ orderLineId, description }) => orderLineId ?? description, {
      error: 'Required',
      path: ['description'],
    }),
  ),
});
export type BillDraft = z.infer<typeof BillDraft>;

export const OrderBilling = z.object({
  billedShare: computed.describe('How much of what was ordered is billed, as a percentage'),
  billedNet: computed,
  lines: z.array(
    z.object({
      id,
      name: z.string(),
      unit: z.string(),
      ordered: computed,
      kept: computed.describe('Accepted, less returned'),
      billed: computed,
    }),
  ),
});
export type OrderBilling = z.infer<typeof OrderBilling>;

const writing = { access: 'vendor-bill.write', output: VendorBill, touches: BOOKS } as const;

export const vendorBills = {
  list: query({
    summary: "List vendors' bills and credit notes",
    path: '/vendor-bills',
    subject: 'billing.vendor-bill.list',
    access: 'vendor-bill.read',
    input: z.object({
      ...listFields(['date', 'number', 'vendor', 'dueOn', 'total'], '-date'),
      kind: BillRow.shape.kind.optional(),
      status: BillStatus.optional(),
      payable: flag.optional().describe('Only bills with a balance that may be paid'),
      vendorId: id.optional(),
      purchaseOrderId: id.optional(),
      assetId: id.optional(),
      workOrderId: id.optional(),
      jobId: id.optional(),
      currency: currencyCode.optional(),
      from: plainDate.optional(),
      to: plainDate.optional(),
    }),
    output: pageOf(BillRow),
    shows: ['VendorBill'],
    sheet: {
      name: 'vendor-bills',
      columns: [
        { header: 'Number', field: 'number' },
        { header: 'Kind', field: 'kind', type: 'word' },
        { header: 'Vendor', field: 'vendorName' },
        { header: 'Their number', field: 'vendorNumber' },
        { header: 'Date', field: 'date', type: 'date' },
        { header: 'Due', field: 'dueOn', type: 'date' },
        { header: 'Status', field: 'status', type: 'word' },
        { header: 'Order', field: 'orderNumber' },
        { header: 'Asset', field: 'assetName' },
        { header: 'Job', field: 'jobNumber' },
        { header: 'Currency', field: 'currency' },
        { header: 'Net', field: 'net', type: 'number' },
        { header: 'Tax', field: 'tax', type: 'number' },
        { header: 'Total', field: 'total', type: 'number' },
        { header: 'Balance', field: 'balance', type: 'number' },
      ],
    },
  }),
  get: query({
    summary: "Get one vendor's bill or credit note",
    path: '/vendor-bills/:id',
    subject: 'billing.vendor-bill.get',
    access: 'vendor-bill.read',
    input: byId,
    output: VendorBill,
    shows: ['VendorBill'],
  }),
  ofOrder: query({
    summary: 'See how much of a purchase order has been billed',
    path: '/purchase-orders/:id/billing',
    subject: 'billing.vendor-bill.of-order',
    access: 'vendor-bill.read',
    input: byId,
    output: OrderBilling,
    shows: ['VendorBill', 'PurchaseOrder', 'GoodsReceipt'],
  }),
  create: command({
    ...writing,
    summary: 'Record a bill. With an order it is matched, and held if it differs. Without one it waits for approval',
    path: '/vendor-bills',
    subject: 'billing.vendor-bill.create',
    input: BillDraft,
    creates: true,
  }),
  fromUbl: upload({
    ...writing,
    summary:
      "Make a bill from a vendor's electronic invoice in UBL, matched to the order that it names. A credit note credits its bill",
    path: '/vendor-bills/ubl',
    subject: 'billing.vendor-bill.from-ubl',
    input: z.object({
      vendorId: id.optional().describe('Found by tax number or name when left out'),
      purchaseOrderId: id.optional().describe('The one that it refers to when left out'),
    }),
    maxBytes: 10 * 1024 * 1024,
    creates: true,
  }),
  spread: command({
    ...writing,
    summary: "Spread a bill's cost over the days of a period. With neither day, it counts on its own day again",
    path: '/vendor-bills/:id/spread',
    subject: 'billing.vendor-bill.spread',
    input: atVersion.extend({ from: plainDate.nullish(), to: plainDate.nullish() }),
  }),
  rematch: command({
    ...writing,
    summary: 'Match a held bill again, as after a late receipt or a credit note',
    path: '/vendor-bills/:id/rematch',
    subject: 'billing.vendor-bill.rematch',
    input: atVersion,
  }),
  release: command({
    ...writing,
    summary: 'Let a held bill be paid. The audit dashboard counts it as an override',
    path: '/vendor-bills/:id/release',
    subject: 'billing.vendor-bill.release',
    access: 'vendor-bill.approve',
    input: atVersion.extend({ reason }),
  }),
  approve: command({
    ...writing,
    summary: 'Approve and book a bill that has no order',
    path: '/vendor-bills/:id/approve',
    subject: 'billing.vendor-bill.approve',
    access: 'vendor-bill.approve',
    input: atVersion,
  }),
  reject: command({
    ...writing,
    summary: 'Turn down a bill that is waiting for approval, which voids it',
    path: '/vendor-bills/:id/reject',
    subject: 'billing.vendor-bill.reject',
    access: 'vendor-bill.approve',
    input: atVersion.extend({ reason }),
  }),
  void: command({
    ...writing,
    summary: "Void a bill that nothing is set against. The vendor's number can then be entered again",
    path: '/vendor-bills/:id/void',
    subject: 'billing.vendor-bill.void',
    input: atVersion.extend({ reason }),
  }),
  credit: command({
    ...writing,
    summary: "Record the vendor's credit note on a bill. It answers with the credit note",
    path: '/vendor-bills/:id/credit-notes',
    subject: 'billing.vendor-bill.credit',
    input: CreditTerms.extend({ ...atVersion.shape, vendorNumber }),
    creates: true,
  }),
  allocate: command({
    ...writing,
    summary: "Set what is left of a vendor's credit note against other bills",
    path: '/vendor-bills/:id/allocate',
    subject: 'billing.vendor-bill.allocate',
    access: 'payment.write',
    input: Allocating.extend(atVersion.shape),
  }),
  writeOff: command({
    ...writing,
    summary: "Write off some or all of a bill's balance",
    path: '/vendor-bills/:id/write-off',
    subject: 'billing.vendor-bill.write-off',
    access: 'payment.write',
    input: WritingOff.extend(atVersion.shape),
  }),
};
