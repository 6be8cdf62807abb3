import { z } from 'zod';
import { atVersion, byId, flag, id, note, plainDate, reason } from '../platform/fields';
import { listFields, pageOf } from '../platform/lists';
import { command, query } from '../platform/operation';
import { OrderDraft, OrderRow, OrderStatus, PurchaseOrder } from './purchase-order';
import { ReceivableOrder } from './receivable-order';

const changesAnOrder = { output: PurchaseOrder, touches: ['PurchaseOrder'] } as const;

export const purchaseOrders = {
  list: query({
    summary: 'List purchase orders',
    path: '/purchase-orders',
    subject: 'purchasing.purchase-order.list',
    access: 'purchase-order.read',
    input: z.object({
      ...listFields(['date', 'number', 'vendor', 'total'], '-date'),
      status: OrderStatus.optional(),
      receivable: flag.optional().describe('Only approved orders with goods still to come'),
      waitingOnMe: flag.optional().describe('Only orders that the caller can sign now'),
      vendorId: id.optional(),
      warehouseId: id.optional(),
      divisionId: id.optional(),
      from: plainDate.optional(),
      to: plainDate.optional(),
    }),
    output: pageOf(OrderRow),
    shows: ['PurchaseOrder'],
    sheet: {
      name: 'purchase-orders',
      columns: [
        { header: 'Order', field: 'number' },
        { header: 'Date', field: 'date', type: 'date' },
        { header: 'Status', field: 'status', type: 'word' },
        { header: 'Vendor', field: 'vendorName' },
        { header: 'Warehouse', field: 'warehouseName' },
        { header: 'Division', field: 'divisionName' },
        { header: 'Currency', field: 'currency' },
        { header: 'Net', field: 'net', type: 'number' },
        { header: 'Tax', field: 'tax', type: 'number' },
        { header: 'Total', field: 'total', type: 'number' },
      ],
    },
  }),
  get: query({
    summary: 'Get one purchase order',
    path: '/purchase-orders/:id',
    subject: 'purchasing.purchase-order.get',
    access: 'purchase-order.read',
    input: byId,
    output: PurchaseOrder,
    shows: ['PurchaseOrder'],
  }),
  create: command({
    ...changesAnOrder,
    summary: 'Raise a draft order',
    path: '/purchase-orders',
    subject: 'purchasing.purchase-order.create',
    access: 'purchase-order.write',
    input: OrderDraft,
    creates: true,
  }),
  update: command({
    ...changesAnOrder,
    summary: 'Change a draft or rejected order. Lines, when sent, replace all of its lines',
    method: 'PATCH',
    path: '/purchase-orders/:id',
    subject: 'purchasing.purchase-order.update',
    access: 'purchase-order.write',
    input: OrderDraft.partial().extend(atVersion.shape),
  }),
  submit: command({
    ...changesAnOrder,
    summary: 'Send an order for approval, freezing its route',
    path: '/purchase-orders/:id/submit',
    subject: 'purchasing.purchase-order.submit',
    access: 'purchase-order.write',
    input: atVersion,
  }),
  withdraw: command({
    ...changesAnOrder,
    summary: 'Take a pending order back as a draft',
    path: '/purchase-orders/:id/withdraw',
    subject: 'purchasing.purchase-order.withdraw',
    access: 'purchase-order.write',
    input: atVersion,
  }),
  approve: command({
    ...changesAnOrder,
    summary: 'Sign the approval step that is waiting on the caller',
    path: '/purchase-orders/:id/approve',
    subject: 'purchasing.purchase-order.approve',
    access: 'purchase-order.approve',
    input: atVersion.extend({ comment: note.nullish() }),
  }),
  reject: command({
    ...changesAnOrder,
    summary: 'Send an order back to its buyer',
    path: '/purchase-orders/:id/reject',
    subject: 'purchasing.purchase-order.reject',
    access: 'purchase-order.approve',
    input: atVersion.extend({ reason }),
  }),
  cancel: command({
    ...changesAnOrder,
    summary: 'Cancel an order on which nothing has arrived',
    path: '/purchase-orders/:id/cancel',
    subject: 'purchasing.purchase-order.cancel',
    access: 'purchase-order.write',
    input: atVersion.extend({ reason: note.nullish() }),
  }),
  close: command({
    ...changesAnOrder,
    summary: 'Close an order short: the rest will not come',
    path: '/purchase-orders/:id/close',
    subject: 'purchasing.purchase-order.close',
    access: 'purchase-order.write',
    input: atVersion.extend({ reason }),
  }),
  forReceiving: query({
    summary: 'Get an order that goods may be received against, or refuse',
    subject: 'purchasing.purchase-order.for-receiving',
    access: 'internal',
    input: byId,
    output: ReceivableOrder,
  }),
};
