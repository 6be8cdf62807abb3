import { z } from 'zod';
import { currencyCode } from '../identity/company';
import {
  atVersion,
  byId,
  computed,
  figure,
  flag,
  id,
  name,
  note,
  percentage,
  Person,
  plainDate,
  recordFields,
  text,
} from '../platform/fields';
import { listFields, pageOf } from '../platform/lists';
import { command, query } from '../platform/operation';
import { dayCount, taxTreatment, TaxTreatment } from './fields';
import { ContractRate, RateDraft } from './rates';

const MAX_RATES = 200;

export const ContractStatus = z.enum(['upcoming', 'running', 'ended']);
export type ContractStatus = z.infer<typeof ContractStatus>;

export const ContractRow = z.object({
  ...recordFields,
  number: z.string(),
  title: z.string(),
  status: ContractStatus,
  customerId: id.nullable(),
  vendorId: id.nullable().describe("A vendor's contract is kept for its dates and documents"),
  partyName: z.string(),
  divisionId: id.nullable(),
  divisionName: z.string().nullable(),
  startsOn: plainDate,
  endsOn: plainDate.nullable(),
  noticeBy: plainDate.nullable().describe('The last day to give notice, or to renew'),
  currency: z.string(),
  ceiling: computed.nullable().describe('Before tax'),
  billed: computed.describe('The net of its issued invoices, less credit notes'),
});
export type ContractRow = z.infer<typeof ContractRow>;

export const Contract = ContractRow.extend({
  customerReference: z.string().nullable(),
  noticeDays: z.int().nullable(),
  paymentTermsDays: z.int().nullable(),
  taxRate: computed,
  ...TaxTreatment.shape,
  markupRate: computed,
  signatureRequired: z.boolean(),
  tariffId: id.nullable().describe('It prices the harbour jobs'),
  tariffName: z.string().nullable(),
  discountRate: computed.describe('The percentage off the tariff'),
  note: z.string().nullable(),
  owner: Person,
  rates: z.array(ContractRate),
});
export type Contract = z.infer<typeof Contract>;

const ContractTerms = z.object({
  title: name,
  divisionId: id.nullish(),
  customerReference: text(100).nullish().describe("The customer's order number, printed on its invoices"),
  startsOn: plainDate.optional(),
  endsOn: plainDate.nullish(),
  noticeDays: dayCount.nullish().describe('How long before its end notice is due. Null keeps it off the calendar'),
  currency: currencyCode.optional(),
  paymentTermsDays: dayCount.nullish(),
  ceiling: figure.nullish(),
  taxRate: percentage.optional(),
  ...taxTreatment,
  markupRate: figure.optional().describe('The percentage added to recharged costs'),
  signatureRequired: z.boolean().optional().describe('Work is billed only once the customer has signed it'),
  tariffId: id.nullish().describe('It prices the harbour jobs'),
  discountRate: percentage.optional().describe('The percentage off the tariff'),
  note: note.nullish(),
  rates: z.array(RateDraft).max(MAX_RATES).optional(),
});
export type ContractTerms = z.infer<typeof ContractTerms>;

export const ContractReference = ContractRow.pick({
  id: true,
  version: true,
  number: true,
  title: true,
  customerId: true,
  divisionId: true,
  startsOn: true,
  endsOn: true,
}).extend({
  measures: z.array(z.object({ name: z.string(), unit: z.string().nullable() })).describe('What its unit rates count'),
});
export type ContractReference = z.infer<typeof ContractReference>;

const reading = { access: 'contract.read', shows: ['Contract', 'Books'] } as const;
const writing = { access: 'contract.write', output: Contract, touches: ['Contract'] } as const;

export const contracts = {
  list: query({
    ...reading,
    summary: 'List contracts',
    path: '/contracts',
    subject: 'billing.contract.list',
    input: z.object({
      ...listFields(['number', 'party', 'startsOn', 'endsOn'], 'endsOn'),
      status: ContractStatus.optional(),
      current: flag.optional().describe('Only those that have not ended'),
      with: z.enum(['customer', 'vendor']).optional(),
      customerId: id.optional(),
      vendorId: id.optional(),
    }),
    output: pageOf(ContractRow),
    sheet: {
      name: 'contracts',
      columns: [
        { header: 'Contract', field: 'number' },
        { header: 'Title', field: 'title' },
        { header: 'With', field: 'partyName' },
        { header: 'Status', field: 'status', type: 'word' },
        { header: 'Starts', field: 'startsOn', type: 'date' },
        { header: 'Ends', field: 'endsOn', type: 'date' },
        { header: 'Notice by', field: 'noticeBy', type: 'date' },
        { header: 'Currency', field: 'currency' },
        { header: 'Ceiling', field: 'ceiling', type: 'number' },
        { header: 'Billed', field: 'billed', type: 'number' },
      ],
    },
  }),
  get: query({
    ...reading,
    summary: 'Get one contract, with its rates',
    path: '/contracts/:id',
    subject: 'billing.contract.get',
    input: byId,
    output: Contract,
  }),
  create: command({
    ...writing,
    summary: 'Add a contract with a customer or a vendor',
    path: '/contracts',
    subject: 'billing.contract.create',
    input: ContractTerms.extend({ customerId: id.nullish(), vendorId: id.nullish() }),
    creates: true,
  }),
  update: command({
    ...writing,
    summary: 'Change the fields sent of a contract. Rates, when sent, replace all of its rates',
    method: 'PATCH',
    path: '/contracts/:id',
    subject: 'billing.contract.update',
    input: ContractTerms.partial().extend(atVersion.shape),
  }),
  lookUp: query({
    summary: 'Find contracts by id, whatever their division',
    subject: 'billing.contract.look-up',
    access: 'internal',
    input: z.object({ ids: z.array(id) }),
    output: z.array(ContractReference),
  }),
};
