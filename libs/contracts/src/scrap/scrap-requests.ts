import { z } from 'zod';
import { Approval, BatchApproval, BatchOutcome } from '../approvals/approval';
import { OutgoingLine, reversalInput, ReversalMark, StockLine } from '../inventory/stock-document';
import {
  atVersion,
  byId,
  computed,
  figure,
  flag,
  id,
  linesOf,
  note,
  plainDate,
  reason,
  recordFields,
  text,
} from '../platform/fields';
import { listFields, pageOf } from '../platform/lists';
import { command, query } from '../platform/operation';

export const ScrapStatus = z.enum(['pending', 'approved', 'disposed', 'rejected', 'withdrawn', 'reversed']);
export type ScrapStatus = z.infer<typeof ScrapStatus>;

export const ScrapRow = z.object({
  ...recordFields,
  ...Approval.pick({ raisedBy: true, waitingOn: true }).shape,
  number: z.string(),
  status: ScrapStatus,
  date: plainDate,
  warehouseId: id,
  warehouseName: z.string(),
  divisionId: id.nullable(),
  divisionName: z.string().nullable(),
  reason: z.string(),
  summary: z.string().describe('What is scrapped, in a few words'),
  currency: z.string(),
  value: computed.describe('The book value: on the day of the request, and once approved, what left the stock'),
  disposalMethodId: id.nullable(),
  disposalMethodName: z.string().nullable(),
  disposedOn: plainDate.nullable(),
  buyer: z.string().nullable(),
  proceeds: computed.nullable(),
  certificate: z.string().nullable(),
});
export type ScrapRow = z.infer<typeof ScrapRow>;

export const ScrapLine = StockLine.omit({ effectiveDate: true });
export type ScrapLine = z.infer<typeof ScrapLine>;

export const ScrapRequest = ScrapRow.extend({
  ...Approval.shape,
  writeOff: z
    .object({ id, number: z.string(), date: plainDate })
    .nullable()
    .describe('The posting that took the stock out'),
  reversal: ReversalMark.nullable(),
  lines: z.array(ScrapLine),
});
export type ScrapRequest = z.infer<typeof ScrapRequest>;

const touches = ['Scrap', 'Stock'] as const;
const changesARequest = { output: ScrapRequest, touches };

export const scrapRequests = {
  list: query({
    summary: 'List scrap requests',
    path: '/scrap-requests',
    subject: 'inventory.scrap-request.list',
    access: 'stock.read',
    input: z.object({
      ...listFields(['date', 'number', 'value'], '-date'),
      status: ScrapStatus.optional(),
      waitingOnMe: flag.optional().describe('Only those that the caller can sign now'),
      warehouseId: id.optional(),
    }),
    output: pageOf(ScrapRow),
    shows: ['Scrap', 'Delegation'],
    sheet: {
      name: 'scrap-requests',
      columns: [
        { header: 'Request', field: 'number' },
        { header: 'Date', field: 'date', type: 'date' },
        { header: 'Status', field: 'status', type: 'word' },
        { header: 'Warehouse', field: 'warehouseName' },
        { header: 'Goods', field: 'summary' },
        { header: 'Reason', field: 'reason' },
        { header: 'Currency', field: 'currency' },
        { header: 'Book value', field: 'value', type: 'number' },
        { header: 'Method', field: 'disposalMethodName' },
        { header: 'Disposed of', field: 'disposedOn', type: 'date' },
        { header: 'Buyer', field: 'buyer' },
        { header: 'Proceeds', field: 'proceeds', type: 'number' },
        { header: 'Certificate', field: 'certificate' },
      ],
    },
  }),
  get: query({
    summary: 'Get one scrap request',
    path: '/scrap-requests/:id',
    subject: 'inventory.scrap-request.get',
    access: 'stock.read',
    input: byId,
    output: ScrapRequest,
    shows: ['Scrap', 'Delegation'],
  }),
  create: command({
    ...changesARequest,
    summary: 'Ask to scrap stock. It is held, and routed by its book value',
    path: '/scrap-requests',
    subject: 'inventory.scrap-request.create',
    access: 'scrap.write',
    input: z.object({
      warehouseId: id,
      divisionId: id.nullish().describe("The warehouse's division when left out"),
      reason,
      disposalMethodId: id.nullish().describe('The method that is proposed'),
      lines: linesOf(OutgoingLine),
    }),
    creates: true,
  }),
  withdraw: command({
    ...changesARequest,
    summary: 'Take a pending request back, and release its stock',
    path: '/scrap-requests/:id/withdraw',
    subject: 'inventory.scrap-request.withdraw',
    access: 'scrap.write',
    input: atVersion,
  }),
  approve: command({
    ...changesARequest,
    summary: 'Sign the step that is waiting on the caller. The last signature takes the stock out',
    path: '/scrap-requests/:id/approve',
    subject: 'inventory.scrap-request.approve',
    access: 'scrap.approve',
    input: atVersion.extend({ comment: note.nullish() }),
  }),
  approveMany: command({
    summary: 'Sign several scrap requests. One that is refused does not stop the rest',
    path: '/scrap-requests/approve',
    subject: 'inventory.scrap-request.approve-many',
    access: 'scrap.approve',
    input: BatchApproval,
    output: BatchOutcome,
    touches,
  }),
  reject: command({
    ...changesARequest,
    summary: 'Turn a request down, and release its stock',
    path: '/scrap-requests/:id/reject',
    subject: 'inventory.scrap-request.reject',
    access: 'scrap.approve',
    input: atVersion.extend({ reason }),
  }),
  dispose: command({
    ...changesARequest,
    summary: 'Record or correct how approved scrap was disposed of. It moves no stock',
    path: '/scrap-requests/:id/dispose',
    subject: 'inventory.scrap-request.dispose',
    access: 'scrap.write',
    input: atVersion.extend({
      disposalMethodId: id.optional().describe('The one that was proposed, when left out'),
      date: plainDate.optional(),
      buyer: text(200).nullish(),
      proceeds: figure.nullish().describe('In the base currency'),
      certificate: text(100).nullish().describe('Its number. The file is attached as a document'),
    }),
    touches: ['Scrap'],
  }),
  reverse: command({
    ...changesARequest,
    summary: 'Bring approved scrap that has not been disposed of back into stock',
    path: '/scrap-requests/:id/reverse',
    subject: 'inventory.scrap-request.reverse',
    access: 'stock.reverse',
    input: reversalInput,
  }),
};
