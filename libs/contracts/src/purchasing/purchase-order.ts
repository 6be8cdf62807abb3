import { z } from 'zod';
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
} from '../platform/fields';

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

export const ApprovalStep = z.object({
  role: z.string().nullable(),
  users: z.array(Person),
  label: z.string().describe('Who signs, in words'),
  decision: z
    .object({
      outcome: z.enum(['approved', 'rejected']),
      by: Person,
      at: instant,
      comment: z.string().nullable(),
    })
    .nullable(),
});
export type ApprovalStep = z.infer<typeof ApprovalStep>;

export const OrderLine = z.object({
  id,
  itemId: id.nullable().describe('Null on a free-text line'),
  itemCode: z.string().nullable(),
  itemName: z.string().describe("The item's name, or the free text"),
  stocked: z.boolean().describe('False for a service or free text, which is received without stock'),
  unitId: id.nullable(),
  unitCode: z.string().describe('Empty on a free-text line that names no unit'),
  factor: computed.describe('How many stock units one ordered unit holds'),
  quantity: computed,
  unitPrice: computed,
  taxRate: computed,
  net: computed,
  receivedQuantity: computed,
  held: z.boolean().describe("Its amendment is waiting for approval, so it can't be received"),
});
export type OrderLine = z.infer<typeof OrderLine>;

export const OrderRow = z.object({
  ...recordFields,
  number: z.string(),
  status: OrderStatus,
  date: plainDate,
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
  currency: z.string(),
  net: computed,
  tax: computed,
  total: computed,
  receivedShare: computed.describe('How much has arrived, as a percentage'),
  raisedBy: Person,
  submittedAt: instant.nullable(),
  waitingOn: z.string().nullable().describe('Who signs next, in words'),
  stopping: z.enum(['cancel', 'close']).nullable().describe('Asked for, and waiting for inventory to agree'),
});
export type OrderRow = z.infer<typeof OrderRow>;

export const PurchaseOrder = OrderRow.extend({
  note: z.string().nullable(),
  reason: z.string().nullable().describe('Why it was rejected, cancelled or closed'),
  submittedBy: Person.nullable(),
  approvals: z.array(ApprovalStep),
  lines: z.array(OrderLine),
});
export type PurchaseOrder = z.infer<typeof PurchaseOrder>;

export const OrderDraft = z.object({
  vendorId: id,
  warehouseId: id,
  divisionId: id.nullish().describe("The warehouse's division when left out"),
  date: plainDate.optional(),
  note: note.nullish(),
  lines: linesOf(
    z.object({
      id: id.optional().describe('In a change: the line that this one replaces'),
      itemId: id,
      quantity,
      unitPrice: figure,
      taxRate: percentage.optional(),
    }),
  ),
});
export type OrderDraft = z.infer<typeof OrderDraft>;
