import { z } from 'zod';
import { atVersion, byId, computed, missingOr, nothing, plainDate, recordFields } from '../platform/fields';
import { type ImportColumn, importKind, importOptions } from '../platform/imports';
import { listFields, pageOf } from '../platform/lists';
import { command, query } from '../platform/operation';
import { currencyCode } from './company';

/** A weak currency needs more places than a price does. */
const rate = z
  .string(missingOr('Enter a number, and send it as a string'))
  .trim()
  .regex(/^\d{1,9}(\.\d{1,10})?$/, { error: 'Use no thousands separator, and at most 10 decimals', abort: true })
  .refine((value) => Number(value) > 0, 'Must be more than zero');

export const RateInForce = z.object({
  currency: z.string(),
  date: plainDate.describe('The day from which it holds'),
  rate: computed.describe('Base currency for one foreign unit'),
});
export type RateInForce = z.infer<typeof RateInForce>;

export const ExchangeRate = RateInForce.extend(recordFields);
export type ExchangeRate = z.infer<typeof ExchangeRate>;

export const Currency = z.object({
  ...recordFields,
  code: z.string(),
  active: z.boolean(),
  today: RateInForce.nullable(),
});
export type Currency = z.infer<typeof Currency>;

const writing = { access: 'rate.write', touches: ['Rate'] } as const;

export const currencies = {
  list: query({
    summary: "List the foreign currencies, each with today's rate",
    path: '/currencies',
    subject: 'identity.currency.list',
    access: 'rate.read',
    input: nothing,
    output: z.object({ items: z.array(Currency) }),
    shows: ['Rate'],
  }),
  create: command({
    ...writing,
    summary: 'Add a foreign currency',
    path: '/currencies',
    subject: 'identity.currency.create',
    input: z.object({ code: currencyCode }),
    output: Currency,
    creates: true,
  }),
  deactivate: command({
    ...writing,
    summary: 'Keep a currency out of new documents',
    path: '/currencies/:id/deactivate',
    subject: 'identity.currency.deactivate',
    input: atVersion,
    output: Currency,
  }),
  activate: command({
    ...writing,
    summary: 'Bring a currency back into use',
    path: '/currencies/:id/activate',
    subject: 'identity.currency.activate',
    input: atVersion,
    output: Currency,
  }),
};

const columns: ImportColumn[] = [
  { header: 'Currency', field: 'currency', hint: 'Such as EUR. One that is not listed yet is added' },
  {
    header: 'From',
    field: 'date',
    aliases: ['valid from'],
    type: 'date',
    hint: 'The day from which it holds. A rate of that day is corrected',
  },
  {
    header: 'Rate',
    field: 'rate',
    aliases: ['exchange rate'],
    type: 'number',
    hint: 'Base currency for one foreign unit',
  },
];

export const exchangeRates = {
  list: query({
    summary: 'List exchange rates',
    path: '/exchange-rates',
    subject: 'identity.exchange-rate.list',
    access: 'rate.read',
    input: z.object({ ...listFields(['date', 'currency'], '-date'), currency: currencyCode.optional() }),
    output: pageOf(ExchangeRate),
    shows: ['Rate'],
    sheet: { name: 'exchange-rates', columns },
  }),
  get: query({
    summary: 'Get one exchange rate',
    path: '/exchange-rates/:id',
    subject: 'identity.exchange-rate.get',
    access: 'rate.read',
    input: byId,
    output: ExchangeRate,
    shows: ['Rate'],
  }),
  create: command({
    ...writing,
    summary: 'Add the rate that holds from a day on',
    path: '/exchange-rates',
    subject: 'identity.exchange-rate.create',
    input: z.object({ currency: currencyCode, date: plainDate.optional(), rate }),
    output: ExchangeRate,
    creates: true,
  }),
  update: command({
    ...writing,
    summary: 'Correct an exchange rate. Documents keep the rate that they were made with',
    method: 'PATCH',
    path: '/exchange-rates/:id',
    subject: 'identity.exchange-rate.update',
    input: atVersion.extend({ date: plainDate.optional(), rate: rate.optional() }),
    output: ExchangeRate,
  }),
  remove: command({
    ...writing,
    summary: 'Remove an exchange rate',
    method: 'DELETE',
    path: '/exchange-rates/:id',
    subject: 'identity.exchange-rate.remove',
    input: byId,
    output: nothing,
  }),
  inForce: query({
    summary: 'Get the rate in force on a day, or today. With none, it is refused as missing-exchange-rate',
    path: '/currencies/:currency/rate',
    subject: 'identity.exchange-rate.in-force',
    access: 'rate.read',
    input: z.object({ currency: currencyCode, date: plainDate.optional() }),
    output: RateInForce,
    shows: ['Rate'],
  }),
  lookUp: query({
    summary: 'Get the rate for a new document. A missing rate or a deactivated currency is refused',
    subject: 'identity.exchange-rate.look-up',
    access: 'internal',
    input: z.object({ currency: z.string(), date: plainDate }),
    output: RateInForce,
  }),
};

export const exchangeRateImport = importKind({
  ...writing,
  name: 'exchange-rates',
  service: 'identity',
  columns,
  row: z.object({ currency: currencyCode, date: plainDate, rate }),
  options: importOptions,
});
