import { z } from 'zod';
import { currencyCode } from '../identity/company';
import { code, plainDate, quantity } from '../platform/fields';
import { importKind, importOptions } from '../platform/imports';
import { BOOKS, description } from './fields';
import { InvoiceDraft } from './invoice';

export const invoiceImport = importKind({
  name: 'invoices',
  title: 'Open invoices',
  service: 'billing',
  access: 'invoice.write',
  exportedWith: 'invoice.read',
  touches: BOOKS,
  columns: [
    {
      header: 'Number',
      field: 'number',
      aliases: ['invoice', 'invoice number'],
      hint: 'As the customer knows it. It is kept, and one that was imported before is passed over',
    },
    { header: 'Customer', field: 'customerCode', hint: "The customer's code" },
    { header: 'Date', field: 'date', aliases: ['invoice date'], type: 'date', hint: 'The day that it was issued' },
    {
      header: 'Due on',
      field: 'dueOn',
      aliases: ['due', 'due date'],
      type: 'date',
      hint: "By the customer's terms if empty",
    },
    {
      header: 'Balance',
      field: 'balance',
      aliases: ['open amount', 'outstanding', 'amount due'],
      type: 'number',
      hint: "What is still owed, with its tax, in the invoice's currency",
    },
    { header: 'Currency', field: 'currency', hint: "The customer's if empty. A foreign one needs a rate for the date" },
    { header: 'Division', field: 'divisionCode', hint: "The division's code" },
    { header: 'Reference', field: 'customerReference', hint: "The customer's order number" },
    { header: 'Description', field: 'description', hint: 'What it was for' },
  ],
  row: z.object({
    number: code,
    customerCode: code,
    date: plainDate,
    dueOn: plainDate.optional(),
    balance: quantity,
    currency: currencyCode.optional(),
    divisionCode: code.optional(),
    customerReference: InvoiceDraft.shape.customerReference,
    description: description.optional(),
  }),
  options: importOptions,
});
