import { z } from 'zod';
import { count } from '../marine/marine-rules';
import { atVersion, byId, email, flag, id, note, plainDate, text } from '../platform/fields';
import { StoredFile } from '../platform/files';
import { listFields, pageOf } from '../platform/lists';
import { type Command, command, download, query } from '../platform/operation';
import {
  CustomerQuote,
  CustomerQuoteDraft,
  CustomerQuoteRow,
  CustomerQuoteStatus,
  MAX_QUOTE_REVISIONS,
  pencilledIds,
} from './customer-quote';

const reading = { access: 'contract.read', shows: ['CustomerQuote'] } as const;
const writing = { access: 'contract.write', output: CustomerQuote, touches: ['CustomerQuote'] } as const;

function verb<In extends z.ZodObject>(word: string, summary: string, input: In): Command<In, typeof CustomerQuote> {
  const route = { path: `/customer-quotes/:id/${word}`, subject: `billing.customer-quote.${word}` };
  return command({ ...writing, ...route, summary, input });
}

export const customerQuotes = {
  list: query({
    ...reading,
    summary: 'List quotes to customers',
    path: '/customer-quotes',
    subject: 'billing.customer-quote.list',
    input: z.object({
      ...listFields(['number', 'validUntil', 'startsOn'], '-number'),
      status: CustomerQuoteStatus.optional(),
      expired: flag.optional(),
      customerId: id.optional(),
      pencilled: flag.optional().describe('Drafts and issued ones that are still valid, and have a boat pencilled in'),
      from: plainDate.optional().describe('Those whose work ends on this day or later'),
      to: plainDate.optional().describe('Those whose work starts on this day or earlier'),
    }),
    output: pageOf(CustomerQuoteRow),
    sheet: {
      name: 'customer-quotes',
      columns: [
        { header: 'Quote', field: 'number' },
        { header: 'Revision', field: 'revision', type: 'number' },
        { header: 'Customer', field: 'customerName' },
        { header: 'Title', field: 'title' },
        { header: 'Status', field: 'status', type: 'word' },
        { header: 'Valid until', field: 'validUntil', type: 'date' },
        { header: 'Starts', field: 'startsOn', type: 'date' },
        { header: 'Ends', field: 'endsOn', type: 'date' },
        { header: 'Currency', field: 'currency' },
        { header: 'Net', field: 'net', type: 'amount' },
      ],
    },
  }),
  get: query({
    ...reading,
    summary: 'Get one quote to a customer',
    path: '/customer-quotes/:id',
    subject: 'billing.customer-quote.get',
    input: byId,
    output: CustomerQuote,
  }),
  pdf: download({
    summary: 'Download a quote as a PDF. An issued revision prints the same on any day',
    path: '/customer-quotes/:id/pdf',
    subject: 'billing.customer-quote.pdf',
    access: 'contract.read',
    input: byId.extend({ revision: count(1, MAX_QUOTE_REVISIONS).optional().describe('The latest when left out') }),
    output: StoredFile,
  }),
  create: command({
    ...writing,
    summary: 'Draft a quote, from rates or from a tariff',
    path: '/customer-quotes',
    subject: 'billing.customer-quote.create',
    closedTo: 'those-aboard',
    input: CustomerQuoteDraft,
    creates: true,
  }),
  update: command({
    ...writing,
    summary:
      'Change the fields sent of a quote. One that was issued or declined becomes the draft of its next revision',
    method: 'PATCH',
    path: '/customer-quotes/:id',
    subject: 'billing.customer-quote.update',
    input: CustomerQuoteDraft.omit({ customerId: true }).partial().extend(atVersion.shape),
  }),
  issue: verb('issue', 'Fix a draft as the revision that the customer gets', atVersion),
  send: verb(
    'send',
    'Mail a quote as a PDF, which issues a draft. Replies go to the caller',
    atVersion.extend({ to: email.nullish().describe("The customer's address when left out"), message: note.nullish() }),
  ),
  decline: verb('decline', 'Close a quote that came to nothing', atVersion.extend({ reason: note.nullish() })),
  accept: {
    ...verb(
      'accept',
      'Make the contract and the job of an issued quote, once. It takes the permission to plan or order that job too',
      atVersion.extend({
        customerReference: text(100).nullish().describe("The customer's order number"),
        assetIds: pencilledIds.optional().describe('Those that are pencilled in, when left out'),
        despiteExpiry: z.boolean().optional().describe('Needed for a quote that is no longer valid'),
      }),
    ),
    touches: ['CustomerQuote', 'Contract'] as const,
  },
};
