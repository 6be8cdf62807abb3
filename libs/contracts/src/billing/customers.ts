import { z } from 'zod';
import { currencyCode } from '../identity/company';
import type { Feed } from '../platform/events';
import { email, id, note, text } from '../platform/fields';
import { importKind, importOptions } from '../platform/imports';
import { Master, masterColumns, MasterDraft, masterOperations, MasterReference } from '../platform/masters';
import { query } from '../platform/operation';
import { countryCode, dayCount } from './fields';

const optionalText = z.string().nullable();

export const Customer = Master.extend({
  email: optionalText,
  phone: optionalText,
  address: optionalText,
  country: optionalText,
  taxNumber: optionalText,
  currency: optionalText.describe('That of its new contracts and invoices. Null for the base currency'),
  paymentTermsDays: z.int().nullable().describe("Null for the company's usual terms"),
  invoicedWeekly: z.boolean().describe("Each Monday's billing run invoices their harbour jobs of the week before"),
});
export type Customer = z.infer<typeof Customer>;

const CustomerDraft = MasterDraft.extend({
  email: email.nullish().describe('Where invoices and reminders go'),
  phone: text(40).nullish(),
  address: note.nullish(),
  country: countryCode.nullish(),
  taxNumber: text(40).nullish(),
  currency: currencyCode.nullish(),
  paymentTermsDays: dayCount.nullish(),
  invoicedWeekly: z.boolean().optional(),
});

const columns = masterColumns('customer', [
  { header: 'E-mail', field: 'email', aliases: ['e-mail address'], hint: 'Where invoices and reminders go' },
  { header: 'Phone', field: 'phone', aliases: ['telephone'], hint: 'With the country code' },
  { header: 'Address', field: 'address', hint: 'As it should be printed on invoices' },
  { header: 'Country', field: 'country', aliases: ['country code'], hint: 'A two-letter code such as NL' },
  { header: 'Tax number', field: 'taxNumber', aliases: ['vat number', 'tax id'], hint: 'Such as a VAT number' },
  { header: 'Currency', field: 'currency', hint: 'A code such as EUR, or empty for the base currency' },
  { header: 'Payment terms', field: 'paymentTermsDays', type: 'number', hint: 'The days allowed for payment' },
]);

export const customers = {
  ...masterOperations({
    noun: 'customer',
    service: 'billing',
    read: 'customer.read',
    write: 'customer.write',
    tags: ['Customer'],
    record: Customer,
    draft: CustomerDraft,
    columns,
  }),
  lookUp: query({
    summary: 'Find customers by id',
    subject: 'billing.customer.look-up',
    access: 'internal',
    input: z.object({ ids: z.array(id) }),
    output: z.array(MasterReference),
  }),
};

export const customerNames = { source: 'billing', recordTypes: ['customer'], state: MasterReference } satisfies Feed;

export const customerImport = importKind({
  name: 'customers',
  undoable: true,
  service: 'billing',
  access: 'customer.write',
  touches: ['Customer'],
  columns,
  row: CustomerDraft.omit({ invoicedWeekly: true }),
  options: importOptions,
});
