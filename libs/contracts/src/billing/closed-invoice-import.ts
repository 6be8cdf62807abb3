import { z } from 'zod';
import { currencyCode } from '../identity/company';
import { code, figure, plainDate } from '../platform/fields';
import { importKind, importOptions, pastRateCell, pastRateColumn } from '../platform/imports';
import { BOOKS, description } from './fields';

export const closedInvoiceImport = importKind({
  name: 'closed-invoices',
  undoable: true,
  service: 'billing',
  access: 'invoice.write',
  exportedWith: 'invoice.read',
  touches: BOOKS,
  options: importOptions,
  columns: [
    { header: 'Number', field: 'number', aliases: ['invoice', 'invoice number'], hint: 'As the customer knows it' },
    { header: 'Customer', field: 'customerCode', hint: "The customer's code" },
    { header: 'Date', field: 'date', aliases: ['invoice date'], type: 'date', yearsAhead: 0, hint: 'Of its issue' },
    {
      header: 'Net',
      field: 'net',
      type: 'number',
      hint: "Before tax and less what was credited, in the invoice's currency",
    },
    { header: 'Tax', field: 'tax', aliases: ['vat'], type: 'number', hint: 'The amount. None when empty' },
    { header: 'Currency', field: 'currency', hint: "The customer's when empty" },
    pastRateColumn,
    {
      header: 'Asset',
      field: 'assetCode',
      aliases: ['vessel'],
      hint: 'The code of the vessel or asset that earned it',
    },
    { header: 'Division', field: 'divisionCode', hint: "The division's code" },
    { header: 'Description', field: 'description', hint: 'What it was for' },
  ],
  row: z.object({
    number: code,
    customerCode: code,
    date: plainDate,
    net: figure,
    tax: figure.optional(),
    currency: currencyCode.optional(),
    exchangeRate: pastRateCell,
    assetCode: code.optional(),
    divisionCode: code.optional(),
    description: description.optional(),
  }),
});
