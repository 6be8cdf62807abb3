import { z } from 'zod';
import {
  atVersion,
  byId,
  computed,
  email,
  figure,
  id,
  linesOf,
  MAX_LINES,
  note,
  nothing,
  plainDate,
  quantity,
  recordFields,
  text,
  version,
} from '../platform/fields';
import { StoredFile } from '../platform/files';
import { listFields, pageOf } from '../platform/lists';
import { command, download, query } from '../platform/operation';
import { itemOrText, NAMES_NOTHING, namesSomething } from './purchase-order';
import { Comparison, MAX_VENDORS_ASKED, QuoteDraft, QuoteRequest, QuoteRequestRow, QuoteRequestStatus } from './quote';

const WantedLine = z
  .object({ id: id.optional(), ...itemOrText, detail: note.nullish().describe('Vendors see this'), quantity })
  .refine(namesSomething, NAMES_NOTHING);

export const QuoteRequestDraft = z.object({
  warehouseId: id.nullish().describe("The requisitions' when left out"),
  divisionId: id.nullish().describe("The warehouse's division when left out, or else the asset's"),
  assetId: id.nullish(),
  projectId: id.nullish().describe('With no lines and no requisitions, its specification is asked for'),
  vendorIds: z
    .array(id)
    .min(1, 'Choose at least one vendor')
    .max(MAX_VENDORS_ASKED, `Ask at most ${MAX_VENDORS_ASKED} vendors`),
  requisitionIds: z.array(id).max(50).optional().describe('What is open of their lines is asked for'),
  port: text(200).nullish().describe('Where to deliver'),
  neededBy: plainDate.nullish().describe("The requisitions' earliest when left out"),
  sailsOn: plainDate.nullish().describe('What would arrive after this day is flagged'),
  replyBy: plainDate.optional().describe('In two weeks when left out, or the day that it is needed if that is sooner'),
  instructions: note.nullish().describe('Vendors see this'),
  lines: z.array(WantedLine).max(MAX_LINES, `A document holds at most ${MAX_LINES} lines`).optional(),
});
export type QuoteRequestDraft = z.infer<typeof QuoteRequestDraft>;

const reading = { access: 'purchase-order.read', shows: ['Quote'] } as const;
const writing = { access: 'purchase-order.write', output: QuoteRequest, touches: ['Quote'] } as const;

export const quoteRequests = {
  list: query({
    ...reading,
    summary: 'List requests for quotes',
    path: '/quote-requests',
    subject: 'purchasing.quote-request.list',
    input: z.object({
      ...listFields(['date', 'number', 'replyBy'], '-date'),
      status: QuoteRequestStatus.optional(),
      vendorId: id.optional(),
      requisitionId: id.optional(),
      projectId: id.optional(),
    }),
    output: pageOf(QuoteRequestRow),
    sheet: {
      name: 'quote-requests',
      columns: [
        { header: 'Request', field: 'number' },
        { header: 'Date', field: 'date', type: 'date' },
        { header: 'Status', field: 'status', type: 'word' },
        { header: 'For', field: 'summary' },
        { header: 'Warehouse', field: 'warehouseName' },
        { header: 'Port', field: 'port' },
        { header: 'Needed by', field: 'neededBy', type: 'date' },
        { header: 'Reply by', field: 'replyBy', type: 'date' },
        { header: 'Asked', field: 'askedCount', type: 'number' },
        { header: 'Quoted', field: 'quotedCount', type: 'number' },
      ],
    },
  }),
  get: query({
    ...reading,
    summary: 'Get one request for quotes, with its answers',
    path: '/quote-requests/:id',
    subject: 'purchasing.quote-request.get',
    input: byId,
    output: QuoteRequest,
    shows: ['Quote', 'PurchaseOrder'],
  }),
  comparison: query({
    ...reading,
    summary: "Compare a request's quotes in the base currency, delivered. After the award, as of that day",
    path: '/quote-requests/:id/comparison',
    subject: 'purchasing.quote-request.comparison',
    input: byId,
    output: Comparison,
    shows: ['Quote', 'Rate'],
  }),
  pdf: download({
    summary: 'Download a request for quotes as a PDF. It names no vendor',
    path: '/quote-requests/:id/pdf',
    subject: 'purchasing.quote-request.pdf',
    access: 'purchase-order.read',
    input: byId,
    output: StoredFile,
  }),
  create: command({
    ...writing,
    summary: "Raise a request for quotes, from requisitions, from lines, or from a project's specification",
    path: '/quote-requests',
    subject: 'purchasing.quote-request.create',
    input: QuoteRequestDraft,
    creates: true,
  }),
  update: command({
    ...writing,
    summary: 'Change the fields sent of an open request. Its lines are fixed once a vendor has quoted',
    method: 'PATCH',
    path: '/quote-requests/:id',
    subject: 'purchasing.quote-request.update',
    input: QuoteRequestDraft.omit({
      warehouseId: true,
      divisionId: true,
      assetId: true,
      projectId: true,
      requisitionIds: true,
    })
      .partial()
      .extend(atVersion.shape),
  }),
  send: command({
    ...writing,
    summary: 'Mail a request, with a link of their own for each vendor to answer on. Replies go to the caller',
    path: '/quote-requests/:id/send',
    subject: 'purchasing.quote-request.send',
    input: byId.extend({
      recipients: z
        .array(z.object({ vendorId: id, to: email.nullish().describe("The vendor's address when left out") }))
        .min(1, 'Give at least one address')
        .max(MAX_VENDORS_ASKED)
        .optional()
        .describe('All who have not answered, when left out'),
      message: note.nullish(),
    }),
  }),
  enterQuote: command({
    ...writing,
    summary: "Enter a vendor's quote. It replaces any earlier one of theirs",
    path: '/quote-requests/:id/quotes',
    subject: 'purchasing.quote-request.enter-quote',
    input: QuoteDraft.extend({ ...atVersion.shape, vendorId: id }),
    creates: true,
  }),
  award: command({
    ...writing,
    summary: 'Award some or all lines, once, into a draft order for each vendor',
    path: '/quote-requests/:id/award',
    subject: 'purchasing.quote-request.award',
    input: atVersion.extend({
      awards: linesOf(
        z.object({
          lineId: id,
          vendorId: id,
          itemId: id.nullish().describe('The item to order, where the vendor offers another part in place of one'),
        }),
      ),
      reason: note.nullish().describe('Needed to pass over the cheapest, or to go ahead with too few quotes'),
      despiteExpiry: z.boolean().optional().describe('Needed for a quote that is no longer valid'),
    }),
    touches: ['Quote', 'PurchaseOrder', 'Requisition'],
  }),
  reopen: command({
    ...writing,
    summary: 'Undo an award whose orders have all been cancelled',
    path: '/quote-requests/:id/reopen',
    subject: 'purchasing.quote-request.reopen',
    input: atVersion,
  }),
  cancel: command({
    ...writing,
    summary: "Cancel an open request, which ends its vendors' links",
    path: '/quote-requests/:id/cancel',
    subject: 'purchasing.quote-request.cancel',
    input: atVersion.extend({ reason: note.nullish() }),
  }),
};

export const QuoteRule = z.object({
  ...recordFields,
  above: computed.nullable().describe('Before tax, in the base currency. Null while there is no rule'),
  quotes: z.int(),
  waivable: z.boolean().describe('A buyer may go ahead with fewer, and a reason that approvers see'),
});
export type QuoteRule = z.infer<typeof QuoteRule>;

export const quoteRules = {
  get: query({
    ...reading,
    summary: 'Get how many quotes an order needs above which amount',
    path: '/quote-rule',
    subject: 'purchasing.quote-rule.get',
    input: nothing,
    output: QuoteRule,
  }),
  update: command({
    summary: 'Change the fields sent of the rule for quotes',
    method: 'PATCH',
    path: '/quote-rule',
    subject: 'purchasing.quote-rule.update',
    access: 'approval-rule.write',
    closedTo: 'those-limited',
    input: z
      .object({
        version,
        above: figure.nullable(),
        quotes: z.coerce.number<number | string>().int().min(2, 'At least 2').max(MAX_VENDORS_ASKED),
        waivable: z.boolean(),
      })
      .partial(),
    output: QuoteRule,
    touches: ['Quote'],
  }),
};
