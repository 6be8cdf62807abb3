import { z } from 'zod';
import { Approval } from '../approvals/approval';
import { currencyCode } from '../identity/company';
import {
  computed,
  figure,
  id,
  instant,
  linesOf,
  note,
  percentage,
  Person,
  plainDate,
  quantity,
  recordFields,
  text,
} from '../platform/fields';
import { Mailing } from '../platform/mail';

export const OrderStatus = z.enum([
  'draft',
  'pending',
  'approved',
  'partly-received',
  'received',
  'closed',
  'rejected',
  'cancelled',
]);
export type OrderStatus = z.infer<typeof OrderStatus>;

export const OrderLine = z.object({
  id,
  itemId: id.nullable().describe('Null on a free-text line'),
  itemCode: z.string().nullable(),
  itemName: z.string().describe("The item's name, or the free text"),
  makerPartNumber: z.string().nullable(),
  stocked: z.boolean().describe('False for a service or free text, which is received without stock'),
  unitId: id.nullable(),
  unitCode: z.string().describe('Empty on a free-text line'),
  factor: computed.describe('How many stock units one ordered unit holds'),
  quantity: computed,
  unitPrice: computed,
  discountRate: computed,
  taxRate: computed,
  net: computed,
  expectedOn: plainDate.nullable().describe("Null where the order's date applies"),
  accountId: id.nullish().describe('Left out for the usual account'),
  receivedQuantity: computed,
  held: z.boolean().describe("Its amendment is waiting for approval, so it can't be received"),
});
export type OrderLine = z.infer<typeof OrderLine>;

export const OrderRow = z.object({
  ...recordFields,
  number: z.string(),
  formerNumber: z.string().nullable().describe('Its number in the system that it was imported from'),
  revision: z.int().describe('0 until it is amended'),
  status: OrderStatus,
  amending: z.boolean().describe('It was approved, and what is pending is an amendment'),
  underWay: z.enum(['cancel', 'close', 'amend']).nullable().describe('Asked for, and waiting for inventory to agree'),
  date: plainDate,
  expectedOn: plainDate.nullable(),
  dueOn: plainDate.nullable().describe('The earliest expected date of what has yet to arrive'),
  vendorId: id,
  vendorName: z.string(),
  warehouseId: id,
  warehouseName: z.string(),
  divisionId: id.nullable(),
  divisionName: z.string().nullable(),
  assetId: id.nullable(),
  assetName: z.string().nullable(),
  workOrderId: id.nullable(),
  workOrderNumber: z.string().nullable(),
  jobId: id.nullable(),
  jobNumber: z.string().nullable(),
  projectId: id.nullable(),
  projectNumber: z.string().nullable(),
  currency: z.string(),
  net: computed.describe('After discounts, and with freight'),
  tax: computed,
  total: computed,
  exchangeRate: computed.nullable().describe('Frozen on submission. Null on a draft in a foreign currency'),
  baseTotal: computed.nullable().describe('The total in the base currency'),
  receivedShare: computed.describe('How much has arrived, as a percentage'),
  ...Approval.pick({ raisedBy: true, submittedAt: true, waitingOn: true }).shape,
});
export type OrderRow = z.infer<typeof OrderRow>;

export const PurchaseOrder = OrderRow.extend({
  ...Approval.shape,
  aboardId: id.nullable().describe('The asset of the vessel that it belongs to'),
  note: z.string().nullable(),
  deliveryAddress: z.string().nullable(),
  instructions: z.string().nullable(),
  paymentTermsDays: z.int().nullable(),
  freight: computed,
  freightTaxRate: computed,
  reason: z.string().nullable().describe('Why it was rejected, cancelled or closed'),
  sent: Mailing.extend({ revision: z.int() }).nullable().describe('When it was last mailed'),
  unsentLink: z
    .string()
    .nullish()
    .describe('The link to confirm it on, for a buyer to pass on where its mail could not be sent'),
  requisitions: z.array(z.object({ id, number: z.string() })),
  sourcing: z
    .object({
      requestId: id.nullable().describe('The request for quotes whose award raised it'),
      requestNumber: z.string().nullable(),
      waiver: z.string().nullable().describe('Why it has fewer quotes than the rule asks for'),
      substitutes: z
        .array(z.object({ askedItemId: id, itemId: id }))
        .optional()
        .describe('The items that were awarded in place of those asked for'),
    })
    .nullable(),
  confirmation: z
    .object({
      deliveryOn: plainDate,
      reference: z.string().nullable(),
      remarks: z.string().nullable(),
      revision: z.int(),
      at: instant,
    })
    .nullable()
    .describe("The vendor's, of its present revision"),
  lines: z.array(OrderLine),
});
export type PurchaseOrder = z.infer<typeof PurchaseOrder>;

/** An item of the catalogue, or something that is only described. */
export const itemOrText = {
  itemId: id.nullish(),
  description: text(200).nullish().describe('For what is not an item'),
};

export function namesSomething({
  itemId,
  description,
}: {
  itemId?: string | null;
  description?: string | null;
}): boolean {
  return Boolean(itemId) || Boolean(description);
}
export const NAMES_NOTHING = { error: 'Choose an item, or describe what is needed', path: ['itemId'] };

const LineTerms = z.object({
  id: id.optional().describe('In a change: the line that this one replaces'),
  ...itemOrText,
  unitId: id.nullish().describe("One of the item's units or packs. Its stock unit when left out"),
  quantity,
  unitPrice: figure,
  discountRate: percentage.optional(),
  taxRate: percentage.optional(),
  accountId: id.nullish().describe('In place of the account that its category or its work gives'),
  expectedOn: plainDate.nullish(),
});
export type LineTerms = z.infer<typeof LineTerms>;

const OrderTerms = z.object({
  vendorId: id,
  currency: currencyCode.optional().describe("The vendor's when left out"),
  freight: figure.optional().describe("In the order's currency, before tax"),
  freightTaxRate: percentage.optional(),
  expectedOn: plainDate.nullish(),
  deliveryAddress: note.nullish().describe("It is printed. That of the warehouse's site when left out"),
  instructions: note.nullish().describe('For the vendor. It is printed on the order'),
  lines: linesOf(LineTerms.refine(namesSomething, NAMES_NOTHING)),
});
export type OrderTerms = z.infer<typeof OrderTerms>;

export const OrderDraft = z.object({
  vendorId: id,
  warehouseId: id,
  divisionId: id.nullish().describe("The warehouse's division when left out, or else the asset's"),
  assetId: id.nullish().describe("What it is for. The work order's asset when left out"),
  workOrderId: id.nullish(),
  jobId: id.nullish().describe('Its services are a cost of that job'),
  projectId: id
    .nullish()
    .describe("It counts against that project's budget, and is for its asset unless it names another"),
  date: plainDate.optional(),
  note: note.nullish().describe('Its purpose, which approvers see and the vendor does not'),
  ...OrderTerms.omit({ vendorId: true }).shape,
});
export type OrderDraft = z.infer<typeof OrderDraft>;

export const Amendment = OrderTerms.partial().extend({
  lines: linesOf(LineTerms.partial())
    .optional()
    .describe('All of its lines. One that has the id or the item of a present line keeps the fields that are not sent'),
  reason: note.nullish(),
  despiteNoPrice: z
    .boolean()
    .optional()
    .describe('Needed for a line that is new at no price or loses it, where the matrix names no signer'),
});
export type Amendment = z.infer<typeof Amendment>;

export const TermChange = z.object({
  subject: z.string().describe('A line by its item, or a field of the order'),
  from: z.string().nullable(),
  to: z.string().nullable(),
  needsApproval: z.boolean(),
});
export type TermChange = z.infer<typeof TermChange>;

export const OrderRevision = z.object({
  id,
  revision: z.int(),
  status: z.enum(['pending', 'agreed', 'rejected', 'withdrawn']),
  amendedBy: Person,
  amendedAt: instant,
  reason: z.string().nullable(),
  objection: z.string().nullable().describe('Why it was rejected'),
  changes: z.array(TermChange),
});
export type OrderRevision = z.infer<typeof OrderRevision>;
