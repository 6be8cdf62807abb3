import { z } from 'zod';
import {
  atVersion,
  byId,
  computed,
  flag,
  id,
  linesOf,
  note,
  Person,
  plainDate,
  quantity,
  reason,
  recordFields,
} from '../platform/fields';
import { listFields, pageOf } from '../platform/lists';
import { command, query } from '../platform/operation';
import { itemOrText, NAMES_NOTHING, namesSomething, OrderStatus } from './purchase-order';

export const RequisitionStatus = z.enum(['open', 'ordered', 'delivered', 'declined', 'cancelled']);
export type RequisitionStatus = z.infer<typeof RequisitionStatus>;

/** An order or a transfer that brings some or all of a line. */
export const Supply = z.object({
  kind: z.enum(['order', 'transfer']),
  id,
  number: z.string(),
  status: OrderStatus.describe('A transfer counts as approved while it is in transit'),
  expectedOn: plainDate.nullable(),
  coming: computed.describe('What it has yet to bring'),
  delivered: computed.describe('What it has brought, less what went back'),
});
export type Supply = z.infer<typeof Supply>;

export const RequisitionLine = z.object({
  id,
  itemId: id.nullable(),
  itemCode: z.string().nullable(),
  itemName: z.string().describe("The item's name, or the free text"),
  stocked: z.boolean(),
  unitCode: z.string(),
  quantity: computed.describe("In the item's stock unit"),
  status: RequisitionStatus,
  supply: Supply.nullable().describe('The last of its supplies'),
  supplies: z.array(Supply),
  openQuantity: computed.describe('What is neither here nor coming, and waits for a buyer'),
  deliveredQuantity: computed,
  reason: z.string().nullable().describe('Why it, or the rest of it, was declined'),
});
export type RequisitionLine = z.infer<typeof RequisitionLine>;

export const RequisitionRow = z.object({
  ...recordFields,
  number: z.string(),
  status: RequisitionStatus,
  date: plainDate,
  neededBy: plainDate.nullable(),
  urgent: z.boolean(),
  summary: z.string().describe('What it asks for, in a few words'),
  warehouseId: id,
  warehouseName: z.string(),
  divisionId: id.nullable(),
  divisionName: z.string().nullable(),
  assetId: id.nullable(),
  assetName: z.string().nullable(),
  raisedBy: Person,
  deliveredShare: computed.describe('A percentage'),
});
export type RequisitionRow = z.infer<typeof RequisitionRow>;

export const Requisition = RequisitionRow.extend({ note: z.string().nullable(), lines: z.array(RequisitionLine) });
export type Requisition = z.infer<typeof Requisition>;

export const RequisitionDraft = z.object({
  warehouseId: id.describe('Where it is needed'),
  divisionId: id.nullish().describe("The warehouse's division when left out, or else the asset's"),
  assetId: id.nullish(),
  neededBy: plainDate.nullish(),
  urgent: z.boolean().optional(),
  note: note.nullish().describe('Its purpose'),
  lines: linesOf(z.object({ ...itemOrText, quantity }).refine(namesSomething, NAMES_NOTHING)),
});
export type RequisitionDraft = z.infer<typeof RequisitionDraft>;

const someLines = atVersion.extend({ lineIds: linesOf(id).optional().describe('All open lines when left out') });
const changesARequisition = { output: Requisition, touches: ['Requisition'] } as const;

export const requisitions = {
  list: query({
    summary: 'List requisitions',
    path: '/requisitions',
    subject: 'purchasing.requisition.list',
    access: 'requisition.read',
    input: z.object({
      ...listFields(['date', 'number'], '-date'),
      status: RequisitionStatus.optional(),
      mine: flag.optional().describe('Only those that the caller raised'),
      urgent: flag.optional(),
      warehouseId: id.optional(),
      assetId: id.optional(),
    }),
    output: pageOf(RequisitionRow),
    shows: ['Requisition', 'PurchaseOrder'],
    sheet: {
      name: 'requisitions',
      columns: [
        { header: 'Requisition', field: 'number' },
        { header: 'Date', field: 'date', type: 'date' },
        { header: 'Status', field: 'status', type: 'word' },
        { header: 'For', field: 'summary' },
        { header: 'Warehouse', field: 'warehouseName' },
        { header: 'Needed by', field: 'neededBy', type: 'date' },
        { header: 'Urgent', field: 'urgent', type: 'yes-no' },
      ],
    },
  }),
  get: query({
    summary: 'Get one requisition, with how far each line has come',
    path: '/requisitions/:id',
    subject: 'purchasing.requisition.get',
    access: 'requisition.read',
    input: byId,
    output: Requisition,
    shows: ['Requisition', 'PurchaseOrder'],
  }),
  create: command({
    ...changesARequisition,
    summary: 'Ask for goods or services, from the catalogue or in free text',
    path: '/requisitions',
    subject: 'purchasing.requisition.create',
    offline: true,
    access: 'requisition.write',
    input: RequisitionDraft,
    creates: true,
  }),
  update: command({
    ...changesARequisition,
    summary: 'Change a requisition that no buyer has acted on. Lines, when sent, replace all of its lines',
    method: 'PATCH',
    path: '/requisitions/:id',
    subject: 'purchasing.requisition.update',
    offline: true,
    access: 'requisition.write',
    input: RequisitionDraft.partial().extend(atVersion.shape),
  }),
  cancel: command({
    ...changesARequisition,
    summary: 'Take back what no buyer has acted on',
    path: '/requisitions/:id/cancel',
    subject: 'purchasing.requisition.cancel',
    offline: true,
    access: 'requisition.write',
    input: atVersion,
  }),
  order: command({
    ...changesARequisition,
    summary: 'Turn what is open of lines into draft orders, one for each vendor',
    path: '/requisitions/:id/order',
    subject: 'purchasing.requisition.order',
    access: 'purchase-order.write',
    input: someLines.extend({ vendorId: id.nullish().describe("Each item's preferred or last vendor when left out") }),
    touches: ['Requisition', 'PurchaseOrder'],
  }),
  decline: command({
    ...changesARequisition,
    summary: 'Turn down what is open of lines',
    path: '/requisitions/:id/decline',
    subject: 'purchasing.requisition.decline',
    access: 'purchase-order.write',
    input: someLines.extend({ reason }),
  }),
};
